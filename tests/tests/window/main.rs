//! The real window under Xvfb, driven by real keys and a real mouse.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod playing;
