//! The tab that the page is in: its clock, its console, its clipboard and its dialogs.

use std::time::Duration;

use giftfall_shared::alone::LocalDate;

use super::glue;
use crate::platform::{ChosenFile, Clipboard, FileDialog, System};

pub struct Tab;

pub fn now() -> Duration {
    Duration::from_micros((glue::now_ms() * 1000.0) as u64)
}

impl System for Tab {
    fn now(&self) -> Duration {
        now()
    }

    fn local_time(&self, unix_seconds: u64) -> String {
        glue::local_time(unix_seconds as f64 * 1000.0).text().unwrap_or_default()
    }

    fn local_date(&self) -> LocalDate {
        LocalDate::at((glue::unix_ms() / 1000.0) as u64, glue::utc_offset_seconds())
    }

    fn random_seed(&self) -> u64 {
        glue::random().to_bits()
    }

    fn print(&self, line: &str) {
        glue::print(&glue::text(line));
    }

    fn complain(&self, line: &str) {
        glue::complain(&glue::text(line));
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn open_link(&self, url: &str) {
        glue::go_to(&glue::text(url));
    }

    fn can_share(&self) -> bool {
        glue::can_share()
    }

    fn share(&self, url: &str) {
        glue::share(&glue::text(url));
    }

    fn share_text(&self, text: &str) {
        glue::share_text(&glue::text(text));
    }

    fn buzz(&self) {
        glue::buzz();
    }

    fn may_forget(&self) -> bool {
        !glue::is_storage_lasting()
    }

    fn ask_not_to_forget(&self) {
        glue::ask_for_lasting_storage();
    }

    fn file_dialog(&self) -> Option<&dyn FileDialog> {
        Some(self)
    }
}

impl Clipboard for Tab {
    fn copy(&mut self, text: &str) -> bool {
        glue::copy(&glue::text(text))
    }

    /// The page's own fields take what is pasted.
    fn paste(&mut self) -> Option<String> {
        None
    }
}

impl FileDialog for Tab {
    fn save(&self, name: &str, file: &[u8]) {
        glue::download_file(&glue::text(name), &glue::slice(file));
    }

    fn choose(&self) {
        glue::choose_file();
    }

    fn take_chosen(&self) -> Option<ChosenFile> {
        let bytes = glue::take_chosen_file().bytes()?;
        Some(ChosenFile { name: glue::chosen_file_name().text().unwrap_or_default(), bytes })
    }
}
