//! The window library's own connection to the X server.

use std::ffi::{c_long, c_ulong, c_void};

use libloading::Library;
use x11rb::protocol::xproto::{self, EventMask};

/// Leaves it every event that it has a use for, but for the keys. Only with GLX can it be found.
#[expect(unsafe_code, reason = "only Xlib can change what an Xlib connection hears")]
pub fn withhold_keys(window: xproto::Window) -> Option<()> {
    type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
    type SelectInput = unsafe extern "C" fn(*mut c_void, c_ulong, c_long);
    let pointer = EventMask::POINTER_MOTION | EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
    let others = EventMask::STRUCTURE_NOTIFY | EventMask::FOCUS_CHANGE | EventMask::PROPERTY_CHANGE;
    let events = u32::from(pointer | others | EventMask::EXPOSURE);
    // SAFETY: both functions have these types. The display is open, and is this thread's.
    unsafe {
        let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
        let display = gl.get::<CurrentDisplay>(b"glXGetCurrentDisplay\0").ok()?();
        let select_input = xlib.get::<SelectInput>(b"XSelectInput\0").ok()?;
        (!display.is_null()).then(|| select_input(display, window as c_ulong, events as c_long))
    }
}
