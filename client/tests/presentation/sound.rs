//! The mixer's real output, captured in place of a device.

use giftfall::art::theme;
use giftfall::audio::{Noise, Noises, Sound, music};
use giftfall::platform::desktop::sound::Mixer;
use giftfall::view::Exhibition;
use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Mode, Theme, Tune, Voice};
use kira::backend::{Backend, Renderer};

const RATE: usize = 48_000;

struct Capture(Option<Renderer>);

impl Backend for Capture {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mixer() -> Mixer<Capture> {
    let mut mixer = Mixer::default();
    assert!(mixer.keep_a_device());
    mixer
}

/// Left and right, for `ticks` sixtieths of a second.
fn listen(mixer: &mut Mixer<Capture>, ticks: usize) -> Vec<[f32; 2]> {
    let (renderer, mut frames) =
        (mixer.backend().unwrap().0.as_mut().unwrap(), vec![[0.0; 2]; ticks * RATE / 60]);
    renderer.on_start_processing();
    renderer.process(frames.as_flattened_mut(), 2);
    frames
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(frames: &[[f32; 2]], channel: usize) -> f32 {
    10.0 * (frames.iter().map(|frame| frame[channel].powi(2)).sum::<f32>() / frames.len() as f32)
        .log10()
}

fn hear(noise: Noise, ticks: usize) -> Vec<[f32; 2]> {
    let mut mixer = mixer();
    mixer.play(noise);
    listen(&mut mixer, ticks)
}

#[test]
fn a_catch_is_audible_unclipped_and_comes_from_its_side() {
    let heard = hear(*Noises::default().play(Sound::Catch, 100.0), 12);
    assert!(decibels(&heard, 0) > -26.0 && peak(&heard) < 0.9, "{} dB", decibels(&heard, 0));
    assert!(decibels(&heard, 0) > decibels(&heard, 1) + 4.0);
}

#[test]
fn a_device_that_stops_asking_is_replaced_and_the_music_goes_on() {
    let mut mixer = mixer();
    mixer.set_music_volume(1.0);
    mixer.play_music(music::record(&theme(Theme::Pond).tune));
    (0..2).for_each(|_| drop(listen(&mut mixer, 30)));
    // A working device is kept, even one that is about to be unplugged.
    mixer.backend().unwrap().0 = None;
    assert!(mixer.keep_a_device() && mixer.backend().unwrap().0.is_none());
    assert!(mixer.keep_a_device());
    assert!(peak(&listen(&mut mixer, 120)) > 0.01);
}

#[test]
fn a_streak_raises_the_pitch() {
    let [first, later] = [0.0, 12.0].map(|semitones| {
        let heard = hear(*Noises::default().play(Sound::Catch, 800.0).semitones(semitones), 12);
        heard[RATE / 10..].windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
    });
    assert!(later.abs_diff(2 * first) <= 3, "{first} and {later} waves");
}

#[test]
fn every_sound_can_be_heard() {
    let mut mixer = mixer();
    for sound in Sound::ALL {
        mixer.play(*Noises::default().play(sound, 800.0));
        let peak = peak(&listen(&mut mixer, 200));
        assert!((0.04..0.9).contains(&peak), "{sound:?} peaks at {peak}");
    }
}

#[test]
fn eight_players_and_the_music_never_clip() {
    let (mut mixer, mut round) = (mixer(), Exhibition::new(8, 20, 1));
    mixer.set_music_volume(0.49);
    mixer.play_music(music::record(&theme(Theme::Village).tune));
    let music = decibels(&listen(&mut mixer, 240), 0);
    let (mut heard, mut played) = (Vec::new(), Vec::new());
    for _ in 0..20 * 60 {
        round.tick();
        for noise in round.view.noises.take() {
            played.push(noise.sound);
            mixer.play(noise);
        }
        heard.extend(listen(&mut mixer, 1));
    }
    assert!(
        [Sound::Step, Sound::Catch, Sound::Jump, Sound::Downpour]
            .iter()
            .all(|sound| played.contains(sound))
    );
    assert!(peak(&heard) < 0.95, "{}", peak(&heard));
    assert!((-45.0..decibels(&heard, 0) - 3.0).contains(&music), "{music} dB of music");
}

#[test]
fn walls_of_coal_bursts_and_falling_stacks_never_clip() {
    for mode in [Mode::Tower, Mode::Trim, Mode::Parcel, Mode::Dodge] {
        let (mut mixer, mut round) =
            (mixer(), Exhibition::of(Choice::single(mode, "village"), 8, 30, 1));
        round.has_own_player = true;
        for _ in 0..15 * 60 {
            round.tick();
            round.view.noises.take().for_each(|noise| mixer.play(noise));
            let peak = peak(&listen(&mut mixer, 1));
            assert!(peak < 0.95, "{mode:?}: {peak}");
        }
    }
}

fn loudness(tune: &Tune) -> f32 {
    let samples = music::record(tune).samples;
    assert!(samples.iter().all(|sample| sample.abs() < 1.0));
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

#[test]
fn each_theme_has_its_own_tune_about_as_loud_as_the_villages() {
    let standard = loudness(&theme(Theme::Village).tune);
    for name in Theme::ALL.into_iter().filter(|&name| name != Theme::Village) {
        let louder = loudness(&theme(name).tune) - standard;
        assert!(louder != 0.0 && louder.abs() < 2.0, "{name:?}: {louder} dB");
    }
}

#[test]
fn no_documents_tune_is_much_louder_than_that_or_shrill() {
    let standard = loudness(&theme(Theme::Village).tune);
    let hammered = |note, eighths| Tune {
        voice: Voice::Horn,
        eighth_ms: 100,
        melody: vec![(note, eighths); 40],
        chords: vec![[note; 3]; 10],
    };
    for tune in [hammered(1, 1), hammered(69, 1), hammered(69, 0), hammered(255, 1)] {
        assert!(loudness(&tune) < standard + 2.0, "{:?}", tune.melody[0]);
    }
    let samples = |note| music::record(&hammered(note, 1)).samples;
    assert!(samples(117) == samples(93) && samples(9) == samples(45));
}
