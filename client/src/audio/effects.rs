//! The recipe for each sound. Everything pitched is in C major, like the music.

use super::calls;
use super::synth::{BELL, GLASS, HORN, MUSIC_BOX, PLUCK, Tape};

macro_rules! sounds {
    ($($name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound { $($name),* }

        impl Sound {
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];
        }
    };
}

sounds!(
    Step, Jump, Land, Skid, Catch, Bundle, Pickup, Snatched, Bounce, Clink, Break, Crumble,
    Shatter, Throw, Hit, Count, Go, Downpour, Buzzer, Fanfare, Arrival, Click, Crouch, Slide, Rise,
    Swerve, Bowl, Spill, Skate, Trudge, Full, Deliver, Parry, Power, PowerOff, Golden, Splat,
    Rumble, Puff, Boing, Rattle, Pour, Gust, Bells, Cheer, Stack, Creak, Topple, SetDown, Hang,
    KnockOff, LightUp, Tick, Sizzle, Burst, Life, Out, Pass, Passed, Express, Favour, Chime,
    Warning, Appear, Collapse, Splash, Star, Medal, Door, Unlock, StepLeft, WalkLeft, RunLeft,
    StepRight, WalkRight, RunRight, StopHere, JumpNow, PressNow, Beware,
);

impl Sound {
    pub fn record(self) -> Tape {
        let mut tape = Tape::default();
        let on = &mut tape;
        match self {
            Self::Cheer => {
                on.hiss(700.0..1300.0, 0.9, 0.16, 1.0).hiss(2400.0..1800.0, 0.8, 0.1, 0.08)
            }
            Self::Step => on.hiss(1900.0..900.0, 0.085, 0.1, 0.12).slide(130.0..80.0, 0.05, 0.05),
            Self::Jump => on.slide(260.0..680.0, 0.2, 0.2).hiss(900.0..2200.0, 0.14, 0.12, 1.0),
            Self::Land => on.slide(140.0..60.0, 0.13, 0.26).hiss(1500.0..600.0, 0.15, 0.16, 0.15),
            Self::Skid => on.hiss(2600.0..1100.0, 0.24, 0.12, 0.5),
            Self::Catch => on.slide(330.0..180.0, 0.06, 0.16).note(MUSIC_BOX, 72.0, 0.55, 0.3),
            Self::Bundle => {
                on.slide(300.0..140.0, 0.09, 0.2).run(MUSIC_BOX, &[72, 76, 79, 84], 0.06, 0.7, 0.2)
            }
            Self::Pickup => on.run(GLASS, &[84, 91], 0.06, 0.3, 0.13),
            Self::Snatched => on.run(PLUCK, &[64, 60], 0.09, 0.25, 0.17),
            Self::Bounce => on.slide(190.0..85.0, 0.15, 0.3).hiss(1100.0..500.0, 0.08, 0.12, 0.4),
            Self::Clink => on.note(GLASS, 91.0, 0.24, 0.14),
            Self::Break => on.slide(150.0..55.0, 0.16, 0.26).hiss(3200.0..1300.0, 0.28, 0.14, 0.06),
            Self::Crumble => on.slide(110.0..50.0, 0.14, 0.2).hiss(900.0..300.0, 0.32, 0.26, 0.03),
            Self::Shatter => {
                on.hiss(5200.0..3800.0, 0.18, 0.07, 0.2);
                on.run(GLASS, &[98, 93, 100, 95], 0.03, 0.2, 0.07)
            }
            Self::Throw => on.hiss(500.0..2600.0, 0.28, 0.55, 1.0),
            Self::Hit => on.slide(170.0..48.0, 0.26, 0.38).at(0.05).slide(620.0..210.0, 0.5, 0.15),
            Self::Count => on.note(PLUCK, 67.0, 0.32, 0.24),
            Self::Go => sleigh_bells(on, 3).run(HORN, &[72, 76, 79], 0.015, 0.9, 0.11),
            Self::Downpour => {
                let notes = [91, 88, 84, 79, 88, 84, 79, 76, 72];
                sleigh_bells(on, 10).run(MUSIC_BOX, &notes, 0.075, 0.5, 0.15)
            }
            Self::Buzzer => on.run(GLASS, &[72, 67, 60], 0.14, 1.3, 0.17),
            Self::Fanfare => fanfare(on),
            Self::Arrival => on.run(PLUCK, &[67, 72], 0.08, 0.3, 0.16),
            Self::Click => on.note(PLUCK, 79.0, 0.09, 0.16),
            Self::Crouch => on.slide(420.0..190.0, 0.2, 0.2).hiss(700.0..1500.0, 0.2, 0.1, 0.4),
            Self::Slide => on.slide(150.0..70.0, 0.12, 0.24).hiss(3000.0..700.0, 0.6, 0.2, 0.9),
            Self::Rise => on.slide(170.0..330.0, 0.18, 0.12).hiss(1300.0..800.0, 0.12, 0.08, 0.2),
            Self::Swerve => on.hiss(1100.0..2400.0, 0.16, 0.2, 1.0),
            Self::Bowl => {
                on.slide(150.0..45.0, 0.28, 0.36).run(PLUCK, &[60, 55, 64, 57], 0.045, 0.1, 0.15);
                on.at(0.1).slide(700.0..200.0, 0.5, 0.14)
            }
            Self::Spill => on.run(MUSIC_BOX, &[79, 76, 72, 67], 0.07, 0.3, 0.15),
            Self::Skate => on.hiss(5200.0..3000.0, 0.26, 0.06, 1.0),
            Self::Trudge => on.slide(105.0..52.0, 0.14, 0.24).hiss(900.0..500.0, 0.12, 0.1, 0.1),
            Self::Full => on.run(HORN, &[60, 55], 0.14, 0.4, 0.16),
            Self::Deliver => {
                sleigh_bells(on, 4).run(MUSIC_BOX, &[67, 72, 76, 79, 84], 0.06, 0.7, 0.17)
            }
            Self::Parry => on.slide(240.0..520.0, 0.16, 0.3).at(0.03).note(PLUCK, 84.0, 0.2, 0.12),
            Self::Power => on.run(HORN, &[60, 67, 72, 79, 84], 0.05, 0.4, 0.12),
            Self::PowerOff => on.run(PLUCK, &[79, 72, 67], 0.07, 0.2, 0.12),
            Self::Golden => on.run(GLASS, &[72, 76, 79, 84, 88, 91], 0.05, 0.9, 0.12),
            Self::Splat => on.slide(220.0..90.0, 0.09, 0.2).hiss(1700.0..500.0, 0.2, 0.24, 0.6),
            Self::Rumble => on.slide(62.0..110.0, 0.7, 0.12).hiss(160.0..520.0, 0.75, 0.4, 0.1),
            Self::Puff => on.slide(95.0..50.0, 0.2, 0.22).hiss(1500.0..450.0, 0.6, 0.2, 1.0),
            Self::Boing => on.slide(110.0..420.0, 0.42, 0.3).slide(226.0..850.0, 0.3, 0.08),
            Self::Rattle => on.run(PLUCK, &[55, 62, 57, 60], 0.06, 0.05, 0.2),
            Self::Pour => on.slide(300.0..720.0, 0.1, 0.22),
            Self::Gust => on.hiss(300.0..1300.0, 3.0, 0.5, 1.0),
            Self::Bells => sleigh_bells(on, 3),
            Self::Stack => on.slide(240.0..130.0, 0.08, 0.24).note(PLUCK, 60.0, 0.22, 0.24),
            Self::Creak => on.hiss(380.0..720.0, 0.3, 0.3, 0.012).slide(290.0..400.0, 0.28, 0.06),
            Self::Topple => {
                on.slide(900.0..240.0, 0.5, 0.13).run(PLUCK, &[67, 60, 55, 52, 48], 0.08, 0.1, 0.2)
            }
            Self::SetDown => {
                on.slide(130.0..60.0, 0.14, 0.3).run(PLUCK, &[60, 64, 67, 72], 0.05, 0.3, 0.16)
            }
            Self::Hang => on.note(GLASS, 79.0, 0.5, 0.18).at(0.07).note(GLASS, 84.0, 0.5, 0.12),
            Self::KnockOff => {
                on.slide(700.0..260.0, 0.1, 0.2).run(GLASS, &[95, 89, 83], 0.06, 0.16, 0.12)
            }
            Self::LightUp => sleigh_bells(on, 5).run(
                MUSIC_BOX,
                &[60, 64, 67, 72, 76, 79, 84, 88],
                0.06,
                0.5,
                0.15,
            ),
            Self::Tick => {
                on.slide(1500.0..1100.0, 0.035, 0.22).hiss(3600.0..2800.0, 0.02, 0.08, 1.0)
            }
            Self::Sizzle => on.hiss(4200.0..5400.0, 0.4, 0.1, 0.3).slide(880.0..1320.0, 0.3, 0.08),
            Self::Burst => on.slide(130.0..34.0, 0.55, 0.4).hiss(1500.0..160.0, 0.7, 0.36, 0.5),
            Self::Life => on.run(HORN, &[72, 76, 84], 0.08, 0.35, 0.14),
            Self::Out => {
                on.run(HORN, &[55, 53, 48], 0.15, 0.35, 0.15).hiss(400.0..2000.0, 0.5, 0.2, 1.0)
            }
            Self::Pass => on.slide(392.0..784.0, 0.2, 0.2).hiss(800.0..1800.0, 0.14, 0.14, 1.0),
            Self::Passed => on.hiss(2200.0..1400.0, 0.05, 0.2, 1.0).run(
                MUSIC_BOX,
                &[79, 84, 88],
                0.07,
                0.45,
                0.18,
            ),
            Self::Express => on.run(HORN, &[72, 72, 79], 0.09, 0.25, 0.15),
            Self::Favour => on.run(GLASS, &[84, 88, 91, 96], 0.08, 0.4, 0.07),
            Self::Chime => on.note(BELL, 72.0, 1.8, 0.14).hiss(3000.0..2200.0, 0.03, 0.08, 1.0),
            Self::Warning => {
                on.run(HORN, &[60, 60], 0.13, 0.14, 0.15).hiss(420.0..760.0, 0.3, 0.2, 0.02)
            }
            Self::Appear => on.hiss(700.0..3000.0, 0.25, 0.14, 1.0).run(
                GLASS,
                &[72, 79, 84, 88],
                0.05,
                0.6,
                0.1,
            ),
            Self::Collapse => {
                on.slide(120.0..42.0, 0.45, 0.28).hiss(1300.0..260.0, 0.8, 0.28, 0.08)
            }
            Self::Splash => {
                on.hiss(3400.0..900.0, 0.6, 0.16, 0.7);
                for (start, hertz) in [(0.05, 520.0), (0.17, 780.0), (0.26, 440.0), (0.41, 660.0)] {
                    on.at(start).slide(hertz..2.0 * hertz, 0.08, 0.12);
                }
                on
            }
            Self::Star => {
                on.hiss(2600.0..5200.0, 0.12, 0.06, 1.0);
                on.run(GLASS, &[79, 84], 0.06, 0.8, 0.16).note(MUSIC_BOX, 72.0, 0.6, 0.14)
            }
            Self::Medal => {
                on.run(HORN, &[67, 72, 76], 0.11, 0.3, 0.14);
                on.at(0.33).note(HORN, 79.0, 0.9, 0.13).note(BELL, 72.0, 1.3, 0.12)
            }
            Self::Door => {
                on.slide(900.0..500.0, 0.04, 0.2).at(0.05).hiss(420.0..900.0, 0.3, 0.2, 0.02);
                on.at(0.24).note(MUSIC_BOX, 79.0, 0.5, 0.13);
                on.at(0.32).note(MUSIC_BOX, 84.0, 0.6, 0.13)
            }
            Self::Unlock => {
                on.slide(1300.0..700.0, 0.04, 0.18).hiss(1200.0..4200.0, 0.4, 0.08, 1.0);
                on.run(MUSIC_BOX, &[72, 77, 81, 84, 79, 84, 88, 91], 0.07, 0.7, 0.13)
            }
            Self::StepLeft => calls::left(on, 1),
            Self::WalkLeft => calls::left(on, 2),
            Self::RunLeft => calls::left(on, 3),
            Self::StepRight => calls::right(on, 1),
            Self::WalkRight => calls::right(on, 2),
            Self::RunRight => calls::right(on, 3),
            Self::StopHere => calls::stop(on),
            Self::JumpNow => calls::jump(on),
            Self::PressNow => calls::press(on),
            Self::Beware => calls::danger(on),
        };
        tape
    }
}

fn sleigh_bells(tape: &mut Tape, shakes: u8) -> &mut Tape {
    for shake in 0..shakes {
        jingle(tape.at(f32::from(shake) * 0.1), 1.0);
    }
    tape
}

pub(super) fn jingle(tape: &mut Tape, loudness: f32) {
    tape.hiss(5600.0..5000.0, 0.11, 0.035 * loudness, 1.0);
    for frequency in [2710.0, 3390.0, 4130.0, 5270.0] {
        tape.slide(frequency..frequency, 0.13, 0.016 * loudness);
    }
}

fn fanfare(tape: &mut Tape) -> &mut Tape {
    for (start, note, seconds) in [
        (0.0, 67.0, 0.3),
        (0.14, 72.0, 0.3),
        (0.28, 76.0, 0.3),
        (0.42, 79.0, 0.6),
        (0.7, 77.0, 0.3),
        (0.84, 81.0, 0.3),
    ] {
        tape.at(start).note(HORN, note, seconds, 0.15);
    }
    for note in [48.0, 64.0, 72.0, 79.0, 84.0] {
        tape.at(1.0).note(HORN, note, 2.0, 0.075);
    }
    sleigh_bells(tape, 14)
}
