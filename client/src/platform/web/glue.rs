//! Every function that crosses between the game and the page's JavaScript, in `server/web/src`.
//!
//! Bytes go out as a [`Slice`]. To pass some in, the page keeps them and gives their [`Offer`].

#![expect(unsafe_code, reason = "imports and exports cannot be declared without it")]

use std::marker::PhantomData;

use giftfall_shared::heat::pins;

use super::sockets::{self, Event, SocketId};
use super::sound;

#[repr(C)]
pub struct Slice<'a> {
    start: *const u8,
    bytes: usize,
    lifetime: PhantomData<&'a [u8]>,
}

pub fn slice<T>(items: &[T]) -> Slice<'_> {
    Slice { start: items.as_ptr().cast(), bytes: size_of_val(items), lifetime: PhantomData }
}

pub fn text(text: &str) -> Slice<'_> {
    slice(text.as_bytes())
}

/// The length of the bytes that the page is keeping, or −1 for none. Take it before the next call.
#[repr(transparent)]
#[must_use]
pub struct Offer(i32);

impl Offer {
    pub fn bytes(self) -> Option<Vec<u8>> {
        let mut bytes = vec![0; usize::try_from(self.0).ok()?];
        // SAFETY: the page writes no more than the length that it is given.
        unsafe { take_offer(bytes.as_mut_ptr(), bytes.len()) };
        Some(bytes)
    }

    pub fn text(self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }
}

/// How an attempt to store something ended. Any other value is a refusal.
#[repr(transparent)]
#[derive(PartialEq, Eq)]
pub struct Outcome(u32);

impl Outcome {
    pub const DONE: Self = Self(0);
    pub const FULL: Self = Self(1);
}

/// What the page found when it asked its server by plain HTTP. Any other value is no answer, or no asking.
#[repr(transparent)]
#[derive(PartialEq, Eq)]
pub struct Finding(u32);

impl Finding {
    pub const THERE: Self = Self(1);
    pub const BUSY: Self = Self(2);
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn take_offer(to: *mut u8, bytes: usize);

    // translations.js
    /// A JSON array.
    pub safe fn offered_languages() -> Offer;
    pub safe fn automatic_language() -> Offer;
    pub safe fn opening_language() -> Offer;
    /// None while it is being fetched, and empty if that has failed.
    pub safe fn language_source(tag: &Slice) -> Offer;
    pub safe fn use_language(tag: &Slice, is_chosen: bool);

    // home.js
    /// None where the page is only files on a web host.
    pub safe fn home_url() -> Offer;
    pub safe fn page_address() -> Offer;
    pub safe fn is_server_away() -> bool;
    pub safe fn allow_reload(is_on: bool);
    /// Reloads the page. If that has been tried, it stops the game and leaves it to the player.
    pub safe fn load_the_servers_version();

    // tab.js
    pub safe fn now_ms() -> f64;
    pub safe fn unix_ms() -> f64;
    pub safe fn utc_offset_seconds() -> i32;
    pub safe fn utc_time() -> Offer;
    pub safe fn local_time(unix_ms: f64) -> Offer;
    pub safe fn random() -> f64;
    pub safe fn print(line: &Slice);
    pub safe fn complain(line: &Slice);
    pub safe fn report_panic(message: &Slice);
    pub safe fn opening_room() -> Offer;
    pub safe fn opening_name() -> Offer;
    pub safe fn go_to(url: &Slice);
    pub safe fn keep_awake(is_on: bool);
    pub safe fn buzz();
    pub safe fn can_share() -> bool;
    pub safe fn share(url: &Slice);
    pub safe fn share_text(text: &Slice);
    pub safe fn copy(text: &Slice) -> bool;

    // history.js
    pub safe fn show_address(path: &Slice);
    pub safe fn take_link() -> Offer;
    pub safe fn catch_back(is_on: bool);
    pub safe fn own_seat() -> Offer;
    pub safe fn set_own_seat(seat: &Slice);
    pub safe fn bookmark() -> Offer;
    pub safe fn set_bookmark(note: &Slice);

    // naming.js
    pub safe fn answered_name() -> Offer;

    // surface.js
    pub safe fn pixel_ratio() -> f32;
    /// Left, top, right and bottom.
    pub safe fn inset_px(side: u32) -> f32;
    pub safe fn is_touched() -> bool;
    pub safe fn wants_more_contrast() -> bool;
    pub safe fn wants_less_motion() -> bool;
    pub safe fn wanted_text_zoom() -> f32;
    pub safe fn can_go_full_screen() -> bool;
    pub safe fn is_full_screen() -> bool;
    pub safe fn set_full_screen(is_on: bool);
    pub safe fn rest();

    // input.js
    pub safe fn read_gamepads() -> Offer;

    // controls.js
    pub safe fn show_tree(json: &Slice);
    /// A JSON array, or none.
    pub safe fn take_control_events() -> Offer;

    // paint.js
    pub safe fn measure_text(text: &Slice) -> f32;
    /// Six `i32`s: an image's width and height, the text's origin in it, whether it has colours of its own, and its number.
    pub safe fn draw_text(
        text: &Slice,
        size_px: f32,
        swell_px: f32,
        shift_px: f32,
        may_have_colours: bool,
    ) -> Offer;
    /// This and `draw_layers` return an image's number.
    pub safe fn draw_ring(side_px: u32, radius_px: f32, hole_px: f32) -> u32;
    pub safe fn add_layer(svg: &Slice);
    pub safe fn draw_layers(width: u32, height: u32) -> u32;
    pub safe fn is_image_ready(image: u32) -> bool;
    pub safe fn upload_image(image: u32, texture: u32, x: i32, y: i32);
    pub safe fn drop_image(image: u32);

    // cover.js
    pub safe fn uncover();

    // sockets.js
    /// It offers two subprotocols, and says on opening whether the server took the first.
    pub safe fn open_socket(url: &Slice, wanted: &Slice, fallback: &Slice) -> SocketId;
    /// Of the latest dial.
    pub safe fn finding_before_dial() -> Finding;
    pub safe fn send(socket: SocketId, message: &Slice);
    pub safe fn close_socket(socket: SocketId, code: u32);
    pub safe fn wake_after(ms: f64);

    // storage.js
    /// Never 0.
    pub safe fn tab_id() -> u32;
    pub safe fn is_storage_lasting() -> bool;
    pub safe fn ask_for_lasting_storage();
    /// A line each.
    pub safe fn stored_keys() -> Offer;
    pub safe fn stored(key: &Slice) -> Offer;
    pub safe fn store(key: &Slice, value: &Slice) -> Outcome;
    pub safe fn unstore(key: &Slice);
    /// A line each.
    pub safe fn replay_names() -> Offer;
    pub safe fn replay(name: &Slice) -> Offer;
    pub safe fn keep_replay(name: &Slice, file: &Slice);
    pub safe fn remove_replay(name: &Slice);
    /// The database answers later than the two calls above.
    pub safe fn take_replay_outcome() -> Outcome;

    // files.js
    pub safe fn download_file(name: &Slice, file: &Slice);
    /// From now on it reads the start of any file that is chosen or dropped.
    pub safe fn accept_files(most_bytes: u32);
    pub safe fn choose_file();
    pub safe fn take_chosen_file() -> Offer;
    pub safe fn chosen_file_name() -> Offer;

    // sound.js
    pub safe fn play_sound(index: u32, volume: f32, semitones: f32, pan: f32);
    pub safe fn set_music(tune: &Slice, volume: f32);
    pub safe fn sound_awaits_a_press() -> bool;
    pub safe fn obeys_silent_mode() -> bool;
    pub safe fn ignore_silent_mode();

    // synth.js, in its worker
    pub safe fn deliver_sound(samples: &Slice, sample_rate: u32);
}

#[unsafe(no_mangle)]
extern "C" fn on_socket_open(socket: SocketId, is_wanted: bool) {
    sockets::announce(&if is_wanted { Event::Opened(socket) } else { Event::OtherVersion(socket) });
}

#[unsafe(no_mangle)]
extern "C" fn on_socket_message(socket: SocketId, message: Offer) {
    sockets::announce(&Event::Message(socket, message.bytes().unwrap_or_default()));
}

#[unsafe(no_mangle)]
extern "C" fn on_socket_close(socket: SocketId) {
    sockets::announce(&Event::Closed(socket));
}

#[unsafe(no_mangle)]
extern "C" fn on_timer() {
    sockets::announce(&Event::Timer);
}

/// The page loads it before the game starts.
#[unsafe(no_mangle)]
extern "C" fn font() -> Box<Slice<'static>> {
    Box::new(slice(include_bytes!("../../../font/Nunito-ExtraBold.woff2")))
}

#[unsafe(no_mangle)]
extern "C" fn record_sounds() {
    sound::record_effects();
}

#[unsafe(no_mangle)]
extern "C" fn record_tune(tune: Offer) {
    sound::record_tune(&tune.bytes().unwrap_or_default());
}

/// The number of the first line of pinned checksums that this build computes differently, or 0.
#[unsafe(no_mangle)]
extern "C" fn check_simulation(text: Offer) -> usize {
    pins::first_false_line(&text.text().unwrap_or_default()).unwrap_or(0)
}
