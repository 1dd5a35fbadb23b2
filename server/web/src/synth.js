// A worker: it runs a second copy of the game, only to have it make its sounds. It is sent the
// game's module, and then the number of each tune that is wanted.

/** @type {Promise<WebAssembly.Exports>} */
let copy;
/**
 * The tune that is being made, if it is one.
 * @type {number | undefined}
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
  const { exports } = await WebAssembly.instantiate(module, imports);
  /** @type {() => void} */ (exports.record_sounds)();
  return exports;
}

/** @param {MessageEvent<WebAssembly.Module | number>} event */
self.onmessage = async ({ data }) => {
  if (typeof data !== "number") {
    copy = makeEffects(data);
    return;
  }
  const exports = await copy;
  tune = data;
  /** @type {(tune: number) => void} */ (exports.record_tune)(tune);
};
