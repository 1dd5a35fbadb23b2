// Plays the sounds that `synth.js` makes.

const MAX_VOICES = 64;

/**
 * In the order in which the game numbers them.
 * @type {AudioBuffer[]}
 */
const soundBuffers = [];
/** @type {{ context: AudioContext, output: AudioNode, music: GainNode } | undefined} */
let mixer;
const music = { index: -1, volume: 0, isPlaying: false };
/**
 * They are used again, since making a node takes a phone long.
 * @type {{ gain: GainNode, panner: StereoPannerNode }[]}
 */
const idleVoices = [];
let busyVoices = 0;

/** @param {WebAssembly.Module} module */
function makeSounds(module) {
  if (!("AudioContext" in window)) return;
  const synth = new Worker(new URL("synth.js", scriptUrl));
  synth.onmessage = ({ data: { samples, sampleRate } }) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    soundBuffers.push(buffer);
    updateMusic();
  };
  synth.postMessage(module);
  // A browser starts sound only upon a press, and a phone stops it for a call.
  for (const press of ["pointerup", "touchend", "keydown"]) addEventListener(press, startSound);
  document.addEventListener("visibilitychange", () => (document.hidden ? silence() : mixer && startSound()));
}

function startSound() {
  if (hasStopped) return;
  if (!mixer) {
    const context = new AudioContext();
    // It keeps eight players catching at once from clipping.
    const limits = { threshold: -6, ratio: 20, knee: 0, attack: 0.0002, release: 0.12 };
    const output = new DynamicsCompressorNode(context, limits);
    output.connect(context.destination);
    mixer = { context, output, music: new GainNode(context) };
    mixer.music.connect(output);
    updateMusic();
  }
  mixer.context.resume().catch(() => {});
}

function silence() {
  mixer?.context.suspend().catch(() => {});
}

function updateMusic() {
  const buffer = soundBuffers[music.index];
  if (!mixer || !buffer) return;
  mixer.music.gain.value = music.volume;
  if (music.isPlaying) return;
  music.isPlaying = true;
  const source = new AudioBufferSourceNode(mixer.context, { buffer, loop: true });
  source.connect(mixer.music);
  source.start();
}

/** @param {AudioNode} output */
function makeVoice(output) {
  const [gain, panner] = [new GainNode(output.context), new StereoPannerNode(output.context)];
  gain.connect(panner).connect(output);
  return { gain, panner };
}

const soundImports = {
  /** @type {(index: number, volume: number, semitones: number, pan: number) => void} */
  play_sound(index, volume, semitones, pan) {
    const buffer = soundBuffers[index];
    if (!buffer || mixer?.context.state !== "running" || busyVoices >= MAX_VOICES) return;
    const voice = idleVoices.pop() ?? makeVoice(mixer.output);
    // Panning shares one channel's power between two.
    voice.gain.gain.value = volume * Math.SQRT2;
    voice.panner.pan.value = pan;
    const source = new AudioBufferSourceNode(mixer.context, { buffer, playbackRate: 2 ** (semitones / 12) });
    source.connect(voice.gain);
    source.onended = () => {
      busyVoices -= 1;
      idleVoices.push(voice);
    };
    busyVoices += 1;
    source.start();
  },
  /** @type {(index: number, volume: number) => void} */
  set_music_volume(index, volume) {
    Object.assign(music, { index, volume });
    updateMusic();
  },
};
