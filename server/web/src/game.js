// Calling the game, and passing bytes to it and from it. `glue.rs` is the other side.

/** Set once the game has failed, and must not be called again. */
let hasStopped = false;
/** @type {Uint8Array} */
let offered = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Every call into the game goes through here, so that no failure leaves a frozen canvas.
 * @param {(game: GameExports) => void} call
 */
function enterGame(call) {
  if (hasStopped) return;
  try {
    call(wasm_exports);
  } catch (error) {
    reportCrash(String(error));
  }
}

/**
 * A view of a `Slice`. It is good only until the game next runs.
 * @param {number} slice
 */
function bytesAt(slice) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, slice, 2);
  return new Uint8Array(wasm_memory.buffer, start, length);
}

/** @param {number} slice */
function textAt(slice) {
  return decoder.decode(bytesAt(slice));
}

/**
 * Keeps something for the game to take, and returns its `Offer`.
 * @param {string | Uint8Array | null | undefined} value
 */
function offer(value) {
  if (value === null || value === undefined) return -1;
  offered = typeof value === "string" ? encoder.encode(value) : value;
  return offered.length;
}

const gameImports = {
  /** @type {(to: number, length: number) => void} */
  take_offer(to, length) {
    new Uint8Array(wasm_memory.buffer, to, length).set(offered);
  },
};
