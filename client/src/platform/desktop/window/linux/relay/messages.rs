//! The few Wayland messages that the relay reads or mends. All others pass as they are.

use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use super::super::keyboard::State;

const HEADER_BYTES: usize = 8;
const MAX_KEYMAP_BYTES: usize = 1 << 20;
const MAX_PASTE_BYTES: usize = 64 << 10;
const PASTE_LIMIT: Duration = Duration::from_secs(1);
/// The library knows text only by X11's name for it, which not every program does.
const X11_TEXT: &CStr = c"UTF8_STRING";
const TEXT: &CStr = c"text/plain;charset=utf-8";
/// Two of a window's states, as `xdg_toplevel` numbers them.
const MAXIMISED: u32 = 1;
const FULL_SCREEN: u32 = 2;
/// The scancode of a key that repeats, and one that no key has.
const SPACE_BAR: u32 = 57;
const NO_KEY: u32 = 0;

pub enum News {
    Keymap(CString),
    Key {
        scancode: u32,
        is_down: bool,
    },
    Modifiers(State),
    FocusLost,
    FullScreen(bool),
    /// The compositor draws the title bar.
    Decorated,
}

pub struct Message {
    object: u32,
    opcode: u16,
    arguments: Vec<u32>,
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes)
}

/// As an argument: its length, and then its bytes, padded.
fn string(text: &CStr) -> Vec<u32> {
    let mut bytes = text.to_bytes_with_nul().to_vec();
    let length = bytes.len();
    bytes.resize(length.next_multiple_of(4), 0);
    [length as u32].into_iter().chain(words(&bytes)).collect()
}

impl Message {
    /// `None` until the whole of one has come.
    pub fn take(unread: &mut Vec<u8>) -> io::Result<Option<Self>> {
        let [object, size_and_opcode] = words(unread).take(2).collect::<Vec<_>>()[..] else {
            return Ok(None);
        };
        let size = (size_and_opcode >> 16) as usize;
        if size < HEADER_BYTES {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let Some(body) = unread.get(HEADER_BYTES..size) else { return Ok(None) };
        let arguments = words(body).collect();
        unread.drain(..size);
        Ok(Some(Self { object, opcode: size_and_opcode as u16, arguments }))
    }

    pub fn write_to(&self, bytes: &mut Vec<u8>) {
        let size = (HEADER_BYTES + 4 * self.arguments.len()) as u32;
        let header = [self.object, (size << 16) | u32::from(self.opcode)];
        bytes.extend(header.iter().chain(&self.arguments).flat_map(|word| word.to_ne_bytes()));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Interface {
    Display,
    Registry,
    Seat,
    Keyboard,
    Pointer,
    Shell,
    ShellSurface,
    Toplevel,
    DataDevices,
    DataDevice,
    DataSource,
}

pub struct Watcher {
    objects: HashMap<u32, Interface>,
    news: SyncSender<News>,
    /// The window's size while it is neither maximised nor in full screen.
    floating_size: [u32; 2],
    is_floating: bool,
    /// The serial number of the pointer's latest button event.
    button_serial: u32,
    /// The serial number of the latest button or key event, or of the focus's arrival.
    input_serial: u32,
    last_pressed: u32,
}

impl Watcher {
    pub fn new(size: [i32; 2], news: SyncSender<News>) -> Self {
        let objects = HashMap::from([(1, Interface::Display)]);
        Self {
            objects,
            news,
            floating_size: size.map(i32::unsigned_abs),
            is_floating: true,
            button_serial: 0,
            input_serial: 0,
            last_pressed: NO_KEY,
        }
    }

    fn tell(&self, news: News) {
        let _ = self.news.try_send(news);
    }

    /// `xdg_toplevel`'s resize or, with no edges, its move.
    pub fn drag(&self, edges: Option<u32>) -> Option<Message> {
        let id_of =
            |wanted| self.objects.iter().find(|(_, kind)| **kind == wanted).map(|(&id, _)| id);
        let mut arguments = vec![id_of(Interface::Seat)?, self.button_serial];
        arguments.extend(edges);
        let opcode = if edges.is_some() { 6 } else { 5 };
        Some(Message { object: id_of(Interface::Toplevel)?, opcode, arguments })
    }

    pub fn request(&mut self, message: &mut Message, descriptors: &mut [OwnedFd]) {
        use Interface::*;
        let created =
            match (self.objects.get(&message.object), message.opcode, &message.arguments[..]) {
                // get_registry
                (Some(Display), 1, &[id]) => (id, Registry),
                // bind
                (Some(Registry), 0, [_, name @ .., _, _])
                    if name == string(c"zxdg_decoration_manager_v1") =>
                {
                    return self.tell(News::Decorated);
                }
                (Some(Registry), 0, &[_, ref name @ .., _, id]) => {
                    let known = [
                        (c"wl_seat", Seat),
                        (c"xdg_wm_base", Shell),
                        (c"wl_data_device_manager", DataDevices),
                    ];
                    let Some((_, interface)) =
                        known.into_iter().find(|(known, _)| string(known) == name)
                    else {
                        return;
                    };
                    (id, interface)
                }
                // get_pointer, get_keyboard, get_xdg_surface, get_toplevel, create_data_source, get_data_device
                (Some(Seat), 0, &[id]) => (id, Pointer),
                (Some(Seat), 1, &[id]) => (id, Keyboard),
                (Some(Shell), 2, &[id, _]) => (id, ShellSurface),
                (Some(ShellSurface), 1, &[id]) => (id, Toplevel),
                (Some(DataDevices), 0, &[id]) => (id, DataSource),
                (Some(DataDevices), 1, &[id, _]) => (id, DataDevice),
                // set_selection. The library always cites the focus's arrival, which counts only once.
                (Some(DataDevice), 1, &[source, _]) => {
                    message.arguments = vec![source, self.input_serial];
                    return;
                }
                // offer
                (Some(DataSource), 0, kind) if kind == string(X11_TEXT) => {
                    message.arguments = string(TEXT);
                    return;
                }
                // A data offer's receive. The library sends it at once, so its pipe is the last.
                (None, 1, kind) if kind == string(X11_TEXT) => {
                    message.arguments = string(TEXT);
                    let _ = descriptors.last_mut().map(bound_the_paste);
                    return;
                }
                _ => return,
            };
        self.objects.extend([created]);
    }

    pub fn event(&mut self, message: &mut Message, descriptors: &mut [OwnedFd]) {
        use Interface::*;
        match (self.objects.get(&message.object), message.opcode, &mut message.arguments[..]) {
            // delete_id
            (Some(Display), 1, [id]) => drop(self.objects.remove(id)),
            // keymap, enter, leave, key and modifiers
            (Some(Keyboard), 0, &mut [_, bytes]) => {
                if let Some(text) =
                    descriptors.iter().rev().find_map(|file| read_keymap(file, bytes))
                {
                    self.tell(News::Keymap(text));
                }
            }
            (Some(Keyboard), 1, [serial, ..]) => self.input_serial = *serial,
            (Some(Keyboard), 2, _) => self.tell(News::FocusLost),
            (Some(Keyboard), 3, [serial, _, scancode, state]) => {
                self.input_serial = *serial;
                self.tell(News::Key { scancode: *scancode, is_down: *state != 0 });
                if *state != 0 {
                    self.last_pressed = *scancode;
                }
                // All that the library needs, to time the repeats.
                *scancode = if *scancode == self.last_pressed { SPACE_BAR } else { NO_KEY };
            }
            (Some(Keyboard), 4, &mut [_, held, latched, locked, group]) => {
                self.tell(News::Modifiers(State { modifiers: held | latched | locked, group }));
            }
            // button
            (Some(Pointer), 3, &mut [serial, ..]) => {
                (self.button_serial, self.input_serial) = (serial, serial);
            }
            // configure
            (Some(Toplevel), 0, [width, height, _, states @ ..]) => {
                self.configure([width, height], states)
            }
            // send
            (Some(DataSource), 1, kind) if kind == string(TEXT) => {
                message.arguments = string(X11_TEXT)
            }
            _ => {}
        }
    }

    /// A size of zero leaves the choice to the window, and the library would stay as large as the screen.
    fn configure(&mut self, [width, height]: [&mut u32; 2], states: &[u32]) {
        let is_floating = !states.contains(&MAXIMISED) && !states.contains(&FULL_SCREEN);
        let was_floating = std::mem::replace(&mut self.is_floating, is_floating);
        if is_floating && *width != 0 && *height != 0 {
            self.floating_size = [*width, *height];
        } else if is_floating && !was_floating {
            [*width, *height] = self.floating_size;
        }
        self.tell(News::FullScreen(states.contains(&FULL_SCREEN)));
    }
}

fn read_keymap(file: &OwnedFd, bytes: u32) -> Option<CString> {
    let mut text = vec![0; MAX_KEYMAP_BYTES.min(bytes as usize) + 1];
    rustix::io::pread(file, &mut text[..], 0).ok()?;
    let text = CStr::from_bytes_until_nul(&text).ok()?;
    text.to_string_lossy().contains("xkb_keymap").then(|| text.to_owned())
}

/// The library would read `pipe` for as long as the other program kept it open, and draw nothing.
fn bound_the_paste(pipe: &mut OwnedFd) -> io::Result<()> {
    let (mut source, stand_in) = UnixStream::pair()?;
    let mut pipe = std::fs::File::from(std::mem::replace(pipe, stand_in.into()));
    std::thread::Builder::new().spawn(move || -> io::Result<()> {
        let (deadline, mut text) = (Instant::now() + PASTE_LIMIT, vec![0; MAX_PASTE_BYTES]);
        let mut length = 0;
        while source
            .set_read_timeout(Some(deadline.saturating_duration_since(Instant::now())))
            .is_ok()
            && let Ok(more @ 1..) = source.read(&mut text[length..])
        {
            length += more;
        }
        pipe.write_all(String::from_utf8_lossy(&text[..length]).as_bytes())
    })?;
    Ok(())
}
