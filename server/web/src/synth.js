// A worker: it runs a second copy of the game, only to have it make its sounds. It is sent the
// game's module, and then the text of each tune that is wanted.

/** @type {Promise<WebAssembly.Exports>} */
let copy;
/**
 * The tune that is being made, if it is one.
 * @type {Uint8Array | undefined}
 */
let tune;

/** @param {WebAssembly.Module} module */
async function makeEffects(module) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = { env: {}, page: {} };
  for (const wanted of WebAssembly.Module.imports(module)) {
    imports[wanted.module][wanted.name] = () => {
      throw new Error(`making sounds should not need ${wanted.name}`);
    };
  }
  /** @type {(slice: number, sampleRate: number) => void} */
  imports.page.deliver_sound = (slice, sampleRate) => {
    const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
    const [start, length] = new Uint32Array(buffer, slice, 2);
    const samples = new Float32Array(buffer.slice(start, start + length));
    self.postMessage({ samples, sampleRate, tune }, { transfer: [samples.buffer] });
  };
  /** @type {(to: number, length: number) => void} */
  imports.page.take_offer = (to, length) => {
    new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, to, length).set(tune ?? []);
  };
  const { exports } = await WebAssembly.instantiate(module, imports);
  /** @type {() => void} */ (exports.record_sounds)();
  return exports;
}

/** @param {MessageEvent<WebAssembly.Module | string>} event */
self.onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    copy = makeEffects(data);
    return;
  }
  const exports = await copy;
  tune = new TextEncoder().encode(data);
  /** @type {(length: number) => void} */ (exports.record_tune)(tune.length);
};
