//! Windows, where calls on the window itself supply what the window library gets wrong.

#![expect(unsafe_code, reason = "the system has only a C interface")]

use std::cell::{Cell, RefCell};
use std::ptr::{null, null_mut};
use std::time::Duration;

use arrayvec::ArrayVec;
use glam::vec2;
use macroquad::input::KeyCode;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{EventHandler, KeyMods};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WAIT_TIMEOUT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, ScreenToClient,
    WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, GetKeyState, GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW,
    ToUnicodeEx, VK_CONTROL, VK_LBUTTON, VK_LSHIFT, VK_RBUTTON, VK_RSHIFT,
};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, DefWindowProcW, GWL_STYLE, GWLP_WNDPROC, GetCursorPos, GetSystemMetrics,
    GetWindowLongW, GetWindowPlacement, HWND_TOP, IsIconic, KF_EXTENDED, MB_ICONERROR, MessageBoxW,
    MsgWaitForMultipleObjects, QS_ALLINPUT, SM_SWAPBUTTON, SWP_FRAMECHANGED, SWP_NOACTIVATE,
    SWP_NOMOVE, SWP_NOSIZE, SetWindowLongPtrW, SetWindowLongW, SetWindowPlacement, SetWindowPos,
    WINDOWPLACEMENT, WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN, WM_SYSKEYUP, WNDPROC,
    WS_OVERLAPPEDWINDOW,
};

use super::TITLE;
use super::native::{Native, Pointer};
use crate::input::{Button, Devices, KeyLabels};

/// The program opens no console of its own.
pub fn use_the_callers_terminal() {
    // SAFETY: it takes only a number. Output that has been redirected stays so.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// For a player who has no terminal to read.
pub fn alert(words: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    // SAFETY: both strings end in zero, and outlive the call.
    unsafe { MessageBoxW(null_mut(), wide(words).as_ptr(), wide(TITLE).as_ptr(), MB_ICONERROR) };
}

/// Returns what to call once the window is open.
pub fn prepare(_: &mut Conf) -> Result<impl FnOnce() -> Box<dyn Native> + use<>, String> {
    Ok(|| -> Box<dyn Native> {
        // SAFETY: this thread has the window's OpenGL context.
        let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
        // The library reads whatever is dropped, and aborts on a folder.
        // SAFETY: the handle is the window's.
        unsafe { DragAcceptFiles(handle, false.into()) };
        // SAFETY: so is this thread. One window procedure is exchanged for another.
        LIBRARYS_PROCEDURE.set(unsafe {
            let old = SetWindowLongPtrW(handle, GWLP_WNDPROC, withhold_ctrl as *const () as _);
            std::mem::transmute::<usize, WNDPROC>(old as usize)
        });
        Box::new(Window { handle, layout: null_mut(), before_full_screen: None })
    })
}

thread_local! {
    static LIBRARYS_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    /// The Ctrl keys that have moved since the last frame, each with whether it went down.
    static CTRL_EVENTS: RefCell<ArrayVec<(KeyCode, bool), 64>> = const { RefCell::new(ArrayVec::new_const()) };
}

unsafe extern "system" fn withhold_ctrl(
    window: HWND,
    message: u32,
    key: WPARAM,
    details: LPARAM,
) -> LRESULT {
    let is_down = matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN);
    if key != usize::from(VK_CONTROL) || !(is_down || matches!(message, WM_KEYUP | WM_SYSKEYUP)) {
        // SAFETY: the message goes on as it came.
        return unsafe { CallWindowProcW(LIBRARYS_PROCEDURE.get(), window, message, key, details) };
    }
    let is_right = (details >> 16) as u32 & KF_EXTENDED != 0;
    let place = if is_right { KeyCode::RightControl } else { KeyCode::LeftControl };
    let _ = CTRL_EVENTS.with_borrow_mut(|events| events.try_push((place, is_down)));
    // SAFETY: likewise.
    unsafe { DefWindowProcW(window, message, key, details) }
}

struct Window {
    handle: HWND,
    layout: HKL,
    /// The window's place and style, to go back to.
    before_full_screen: Option<(WINDOWPLACEMENT, i32)>,
}

impl Native for Window {
    fn poll(&mut self, devices: &mut Devices) {
        for (key, is_down) in CTRL_EVENTS.take() {
            match is_down {
                true => devices.key_down_event(key, KeyMods::default(), false),
                false => devices.key_up_event(key, KeyMods::default()),
            }
        }
        // With both Shifts held, the first to be let go is not reported.
        for (key, virtual_key) in
            [(KeyCode::LeftShift, VK_LSHIFT), (KeyCode::RightShift, VK_RSHIFT)]
        {
            // SAFETY: it takes only a number.
            if devices.is_held(Button::Key(key)) && unsafe { GetKeyState(virtual_key.into()) } >= 0
            {
                devices.key_up_event(key, KeyMods::default());
            }
        }
        // SAFETY: it takes only a number.
        let layout = unsafe { GetKeyboardLayout(0) };
        if std::mem::replace(&mut self.layout, layout) != layout {
            devices.labels = KeyLabels::new(|key| label(key.scancode.into(), layout));
        }
    }

    fn pointer(&self) -> Option<Pointer> {
        let mut point = POINT::default();
        // SAFETY: the point outlives the calls.
        unsafe {
            if GetCursorPos(&mut point) == 0 || ScreenToClient(self.handle, &mut point) == 0 {
                return None;
            }
            let button = if GetSystemMetrics(SM_SWAPBUTTON) == 0 { VK_LBUTTON } else { VK_RBUTTON };
            let is_pressed = GetAsyncKeyState(button.into()) < 0;
            Some(Pointer { pixel: vec2(point.x as f32, point.y as f32), is_pressed })
        }
    }

    fn is_hidden(&self) -> bool {
        // SAFETY: the handle is the window's.
        unsafe { IsIconic(self.handle) != 0 }
    }

    fn wait_for_events(&mut self, limit: Duration) -> bool {
        let milliseconds = limit.as_millis() as u32;
        // SAFETY: it is given no handles to read.
        unsafe {
            MsgWaitForMultipleObjects(0, null(), 0, milliseconds, QS_ALLINPUT) != WAIT_TIMEOUT
        }
    }

    /// An input method would take the letters that move a player.
    fn set_typing(&mut self, is_typing: bool) {
        macroquad::miniquad::window::set_ime_enabled(is_typing);
    }

    /// The library would move to the first monitor, and stay as large as that afterwards.
    fn set_full_screen(&mut self, is_on: bool) {
        let (handle, flags) = (self.handle, SWP_FRAMECHANGED | SWP_NOACTIVATE);
        // SAFETY: the handle is the window's, and each struct says how long it is.
        unsafe {
            if let Some((placement, style)) = self.before_full_screen.take() {
                SetWindowLongW(handle, GWL_STYLE, style);
                SetWindowPlacement(handle, &placement);
                SetWindowPos(handle, HWND_TOP, 0, 0, 0, 0, flags | SWP_NOMOVE | SWP_NOSIZE);
            }
            let mut placement = WINDOWPLACEMENT {
                length: size_of::<WINDOWPLACEMENT>() as u32,
                ..Default::default()
            };
            let mut monitor =
                MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
            if is_on
                && GetWindowPlacement(handle, &mut placement) != 0
                && GetMonitorInfoW(
                    MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST),
                    &mut monitor,
                ) != 0
            {
                let (style, area) = (GetWindowLongW(handle, GWL_STYLE), monitor.rcMonitor);
                self.before_full_screen = Some((placement, style));
                SetWindowLongW(handle, GWL_STYLE, style & !WS_OVERLAPPEDWINDOW as i32);
                let (width, height) = (area.right - area.left, area.bottom - area.top);
                SetWindowPos(handle, HWND_TOP, area.left, area.top, width, height, flags);
            }
        }
    }
}

fn label(scancode: u32, layout: HKL) -> Option<char> {
    const LEAVE_DEAD_KEYS_ALONE: u32 = 1 << 2;
    let (nothing_held, mut text) = ([0; 256], [0; 4]);
    // SAFETY: the state has the 256 bytes that are read, and the buffer's length is given with it.
    let length = unsafe {
        let key = MapVirtualKeyExW(scancode, MAPVK_VSC_TO_VK, layout);
        let (held, room) = (nothing_held.as_ptr(), text.len() as i32);
        ToUnicodeEx(key, scancode, held, text.as_mut_ptr(), room, LEAVE_DEAD_KEYS_ALONE, layout)
    };
    char::from_u32(text[0].into()).filter(|_| length != 0)
}
