// A worker: it runs a second copy of the game, only to have it make its sounds.

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = async ({ data: module }) => {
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
    self.postMessage({ samples, sampleRate }, { transfer: [samples.buffer] });
  };
  const { exports } = await WebAssembly.instantiate(module, imports);
  /** @type {() => void} */ (exports.record_sounds)();
  self.close();
};
