//! A second connection to the X server, which watches the window library's window.

use std::error::Error;
use std::time::Duration;

use glam::vec2;
use macroquad::miniquad::EventHandler;
use macroquad::miniquad::conf::Conf;
use rustix::event::{PollFd, PollFlags, poll};
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, GetMapReply, KeySymMap, KeyType, MapPart};
use x11rb::protocol::xproto::{
    self, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask,
    KeyButMask, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

use super::keyboard::{Keyboard, Keymap, State};
use crate::input::{Devices, KeyLabels};
use crate::platform::desktop::window::TITLE;
use crate::platform::desktop::window::native::{Native, Pointer};

/// The core keyboard, which XKB calls `XkbUseCoreKbd`.
const KEYBOARD: xkb::DeviceSpec = 0x100;
const MAX_EVENTS_PER_POLL: usize = 1024;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        UTF8_STRING,
        WM_NAME,
        WM_ICON_NAME,
        _NET_WM_NAME,
        _NET_WM_ICON_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
    }
}

/// The connection, before there is a window to watch.
pub struct Display {
    x11: RustConnection,
    root: xproto::Window,
    first_title: String,
}

impl Display {
    /// The library does not tell its window's id, so the window opens under a title that is its alone.
    pub fn connect(conf: &mut Conf) -> Result<Self, Box<dyn Error>> {
        let (x11, screen) = x11rb::connect(None)?;
        let root = x11.setup().roots.get(screen).ok_or("there is no such screen")?.root;
        listen(&x11, root, EventMask::SUBSTRUCTURE_NOTIFY)?;
        conf.window_title = format!("{TITLE} {}", x11.setup().resource_id_base);
        Ok(Self { x11, root, first_title: conf.window_title.clone() })
    }

    pub fn attach(self) -> Result<Window, Box<dyn Error>> {
        let Self { x11, root, first_title } = self;
        let atoms = Atoms::new(&x11)?.reply()?;
        listen(&x11, root, EventMask::NO_EVENT)?;
        let is_ours = |id| {
            let title = x11.get_property(false, id, atoms._NET_WM_NAME, AtomEnum::ANY, 0, 64).ok();
            title
                .and_then(|title| title.reply().ok())
                .is_some_and(|title| title.value == first_title.as_bytes())
        };
        let id = std::iter::from_fn(|| x11.poll_for_event().ok()?).find_map(|event| match event {
            Event::CreateNotify(created) if is_ours(created.window) => Some(created.window),
            _ => None,
        });
        let id = id.ok_or("the window was not seen to open")?;
        for name in [atoms.WM_NAME, atoms.WM_ICON_NAME, atoms._NET_WM_NAME, atoms._NET_WM_ICON_NAME]
        {
            x11.change_property8(PropMode::REPLACE, id, name, atoms.UTF8_STRING, TITLE.as_bytes())?;
        }

        x11.xkb_use_extension(1, 0)?.reply()?;
        // Otherwise a held key would be released before each repeat.
        let (flag, none) = (xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
        x11.xkb_per_client_flags(KEYBOARD, flag, flag, none, none, none)?.reply()?;
        let changes = xkb::EventType::NEW_KEYBOARD_NOTIFY
            | xkb::EventType::MAP_NOTIFY
            | xkb::EventType::STATE_NOTIFY;
        let parts = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
        x11.xkb_select_events(KEYBOARD, 0_u16.into(), changes, parts, parts, &Default::default())?;
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let states = EventMask::PROPERTY_CHANGE | EventMask::STRUCTURE_NOTIFY;
        // These two only end a rest.
        listen(&x11, id, keys | states | EventMask::POINTER_MOTION | EventMask::EXPOSURE)?;
        let group = u8::from(x11.xkb_get_state(KEYBOARD)?.reply()?.group).into();
        let keymap = ServerKeymap::fetch(&x11)?;
        super::xlib::withhold_keys(id);
        Ok(Window {
            keymap,
            keyboard: Keyboard::default(),
            group,
            has_new_labels: true,
            is_full_screen: false,
            is_minimised: false,
            is_mapped: true,
            has_had_events: false,
            x11,
            atoms,
            root,
            id,
        })
    }
}

fn listen(
    x11: &RustConnection,
    window: xproto::Window,
    events: EventMask,
) -> Result<(), ReplyError> {
    x11.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?
        .check()
}

pub struct Window {
    x11: RustConnection,
    atoms: Atoms,
    root: xproto::Window,
    id: xproto::Window,
    keymap: ServerKeymap,
    keyboard: Keyboard,
    group: u32,
    has_new_labels: bool,
    is_full_screen: bool,
    is_minimised: bool,
    is_mapped: bool,
    /// Whether any events have come since the last wait for one.
    has_had_events: bool,
}

impl Window {
    fn handle(&mut self, event: Event, devices: &mut Devices) -> Result<(), ReplyError> {
        match event {
            Event::KeyPress(key) => {
                let bits = u32::from(key.state);
                let state = State { modifiers: bits & 0xff, group: (bits >> 13) & 3 };
                self.keyboard.press(key.detail.into(), state, &self.keymap, devices);
            }
            Event::KeyRelease(key) => {
                self.keyboard.release(key.detail.into(), &self.keymap, devices)
            }
            Event::FocusOut(_) => devices.window_minimized_event(),
            Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                self.keymap = ServerKeymap::fetch(&self.x11)?;
                self.has_new_labels = true;
            }
            Event::XkbStateNotify(state) => {
                let group = u8::from(state.group).into();
                self.has_new_labels |= std::mem::replace(&mut self.group, group) != group;
            }
            Event::PropertyNotify(change) if change.atom == self.atoms._NET_WM_STATE => {
                let states = self
                    .x11
                    .get_property(false, self.id, change.atom, AtomEnum::ATOM, 0, 64)?
                    .reply()?;
                let has =
                    |wanted| states.value32().into_iter().flatten().any(|state| state == wanted);
                self.is_full_screen = has(self.atoms._NET_WM_STATE_FULLSCREEN);
                self.is_minimised = has(self.atoms._NET_WM_STATE_HIDDEN);
            }
            Event::MapNotify(_) => self.is_mapped = true,
            Event::UnmapNotify(_) => self.is_mapped = false,
            _ => {}
        }
        Ok(())
    }
}

// If the connection fails, so does the library's, and that ends the game.
impl Native for Window {
    fn reads_keys(&self) -> bool {
        true
    }

    fn poll(&mut self, devices: &mut Devices) {
        for _ in 0..MAX_EVENTS_PER_POLL {
            let Ok(Some(event)) = self.x11.poll_for_event() else { break };
            self.has_had_events = true;
            let _ = self.handle(event, devices);
        }
        if std::mem::take(&mut self.has_new_labels) {
            devices.labels = self.keymap.labels(self.group);
        }
    }

    fn pointer(&self) -> Option<Pointer> {
        let pointer = self.x11.query_pointer(self.id).ok()?.reply().ok()?;
        let pixel = vec2(pointer.win_x.into(), pointer.win_y.into());
        Some(Pointer { pixel, is_pressed: pointer.mask.contains(KeyButMask::BUTTON1) })
    }

    fn set_typing(&mut self, _: bool) {
        self.keyboard.forget_dead_keys();
    }

    /// The library would unmap the window, and never ask for the way back.
    fn set_full_screen(&mut self, is_on: bool) {
        const FROM_AN_APPLICATION: u32 = 1;
        let change = [is_on.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let request = ClientMessageEvent::new(32, self.id, self.atoms._NET_WM_STATE, change);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let _ = self.x11.send_event(false, self.root, manager, request);
        let _ = self.x11.flush();
    }

    fn is_full_screen(&self) -> Option<bool> {
        Some(self.is_full_screen)
    }

    fn is_hidden(&self) -> bool {
        self.is_minimised || !self.is_mapped
    }

    fn wait_for_events(&mut self, limit: Duration) -> bool {
        let mut watched = [PollFd::new(self.x11.stream(), PollFlags::IN)];
        std::mem::take(&mut self.has_had_events)
            || poll(&mut watched, limit.try_into().ok().as_ref()).is_ok_and(|ready| ready > 0)
    }

    fn labels_in_files(&self) -> KeyLabels {
        self.keymap.labels(0)
    }
}

struct ServerKeymap {
    first_keycode: u32,
    types: Vec<KeyType>,
    keys: Vec<KeySymMap>,
}

impl ServerKeymap {
    fn fetch(x11: &RustConnection) -> Result<Self, ReplyError> {
        let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
        let request = xkb::GetMapRequest { device_spec: KEYBOARD, full, ..Default::default() };
        let GetMapReply { first_key_sym, map, .. } =
            x11rb::connection::RequestConnection::send_trait_request_with_reply(x11, request)?
                .reply()?;
        Ok(Self {
            first_keycode: first_key_sym.into(),
            types: map.types_rtrn.unwrap_or_default(),
            keys: map.syms_rtrn.unwrap_or_default(),
        })
    }

    /// A key has a row of symbols for each of its groups, and its type says which modifiers pick which.
    fn look_up(&self, keycode: u32, state: State) -> Option<u32> {
        let key = self.keys.get(keycode.checked_sub(self.first_keycode)? as usize)?;
        let group = state.group.checked_rem((key.group_info & 0xf).into())? as usize;
        let kind = self.types.get(usize::from(*key.kt_index.get(group)?))?;
        let modifiers = state.modifiers & u32::from(kind.mods_mask);
        let entry =
            kind.map.iter().find(|entry| entry.active && u32::from(entry.mods_mask) == modifiers);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        key.syms.get(group * usize::from(key.width) + level).copied()
    }
}

impl Keymap for ServerKeymap {
    fn keysym(&self, keycode: u32, state: State) -> Keysym {
        Keysym::new(self.look_up(keycode, state).unwrap_or(0))
    }
}
