//! Sound output on Linux, through whichever of PulseAudio and ALSA is there at run time.

use std::ffi::c_int;

use kira::backend::{Backend, Renderer};
use maudio::MaudioError;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend::{Alsa, PulseAudio};
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const CHANNELS: u16 = 2;

pub struct Device {
    /// Sound stops when this is dropped.
    output: Option<maudio::device::Device<f32>>,
    _alsa: Option<libloading::Library>,
}

impl Backend for Device {
    type Settings = ();
    type Error = MaudioError;

    fn setup((): (), _buffer_frames: usize) -> Result<(Self, u32), MaudioError> {
        Ok((Self { output: None, _alsa: hush_alsa() }, 48_000))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
        let context = ContextBuilder::new().preferred_backends([PulseAudio, Alsa]).build()?;
        let mut output = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, samples| {
                renderer.on_start_processing();
                renderer.process(samples, CHANNELS);
            })?;
        output.device_start()?;
        self.output = Some(output);
        Ok(())
    }
}

/// Once PulseAudio has ended the stream, dropping a device that was not stopped waits for ever.
impl Drop for Device {
    fn drop(&mut self) {
        if let Some(output) = &mut self.output {
            let _ = output.device_stop();
        }
    }
}

/// ALSA prints dozens of lines for a missing card, unless it is given a handler for them.
#[expect(unsafe_code, reason = "the handler can be set only through ALSA's C interface")]
fn hush_alsa() -> Option<libloading::Library> {
    extern "C" fn ignore() {}
    // SAFETY: loading libasound has no preconditions. `snd_lib_error_set_handler` takes one
    // function pointer, and under the C convention a callee may ignore all of its arguments.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler\0")
            .ok()?(ignore);
        Some(alsa)
    }
}
