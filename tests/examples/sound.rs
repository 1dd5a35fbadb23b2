//! The game on a real sound server. `tests/sound` installs that and runs this.

fn main() {
    eprintln!("Run tests/sound.");
}

#[cfg(test)]
mod tests {
    use giftfall_tests::real::*;

    #[test]
    fn the_music_goes_on_in_a_new_speaker() {
        let (desktop, sound) = (Desktop::take_turn(), PulseAudio::start());
        let mut game = Desktop::game(&["--window", "800x450"]);
        let _window = desktop.launch(sound.connect(&mut game), "800x450", |_| {});
        sound.wait_for_sound();
        sound.replace_the_speaker();
        sound.wait_for_sound();
    }
}
