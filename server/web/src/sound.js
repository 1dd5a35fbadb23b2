// Plays the sounds that `synth.js` makes.

const MAX_VOICES = 64;
const MUSIC_FADE_SECONDS = 0.6;

/**
 * In the order in which the game numbers them.
 * @type {AudioBuffer[]}
 */
const soundBuffers = [];
/** @type {{ context: AudioContext, output: AudioNode } | undefined} */
let mixer;
/** @type {Worker | undefined} */
let synth;
/** `tune` is the one that is wanted, and `made` the last that the worker was asked for. */
const music = { tune: "", made: "", isBeingMade: false, volume: 0, isPlaying: false };
/**
 * A tune takes 5 MB, so only the one that is about to play, or is playing, is kept.
 * @type {AudioBuffer | undefined}
 */
let nextTune;
/** @type {{ source: AudioBufferSourceNode, gain: GainNode } | undefined} */
let playingTune;
/**
 * They are used again, since making a node takes a phone long.
 * @type {{ gain: GainNode, panner: StereoPannerNode }[]}
 */
const idleVoices = [];
let busyVoices = 0;

/** @param {WebAssembly.Module} module */
function makeSounds(module) {
  if (!("AudioContext" in window)) return;
  synth = new Worker(new URL("synth.js", scriptUrl));
  synth.onmessage = ({ data: { samples, sampleRate, tune } }) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    if (tune === undefined) soundBuffers.push(buffer);
    else [nextTune, music.isBeingMade] = [buffer, false];
    updateMusic();
  };
  synth.postMessage(module);
  updateMusic();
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
    mixer = { context, output };
    updateMusic();
  }
  mixer.context.resume().catch(() => {});
}

function awaitsAPress() {
  return Boolean(synth) && mixer?.context.state !== "running";
}

function silence() {
  mixer?.context.suspend().catch(() => {});
}

function updateMusic() {
  // One is made at a time, and none while it would not be heard.
  if (synth && music.volume > 0 && music.made !== music.tune && !music.isBeingMade) {
    [music.made, music.isBeingMade, nextTune] = [music.tune, true, undefined];
    synth.postMessage(music.tune);
  }
  if (playingTune) playingTune.gain.gain.value = music.volume;
  if (!mixer || !nextTune) return;
  const { context, output } = mixer;
  if (playingTune) {
    const { source, gain } = playingTune;
    gain.gain.setTargetAtTime(0, context.currentTime, MUSIC_FADE_SECONDS / 5);
    source.onended = () => gain.disconnect();
    source.stop(context.currentTime + MUSIC_FADE_SECONDS);
  }
  const source = new AudioBufferSourceNode(context, { buffer: nextTune, loop: true });
  const gain = new GainNode(context, { gain: music.volume });
  source.connect(gain).connect(output);
  source.start();
  [playingTune, nextTune, music.isPlaying] = [{ source, gain }, undefined, true];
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
  /** @type {(tune: number, volume: number) => void} */
  set_music(tune, volume) {
    Object.assign(music, { tune: textAt(tune), volume });
    updateMusic();
  },
  sound_awaits_a_press: awaitsAPress,
  obeys_silent_mode: () => isTouched && navigator.audioSession?.type === "auto",
  // This stops the player's own music too, so it is only for those who cannot play without sound.
  ignore_silent_mode() {
    if (navigator.audioSession?.type === "auto") navigator.audioSession.type = "playback";
  },
};
