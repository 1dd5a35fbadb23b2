// Downloads the game and starts it.

/** A download that brings nothing for this long has broken. */
const STALL_MS = 20_000;
const BROKEN_DOWNLOAD = "The game's download broke off. Check your connection, and reload.";
const TOO_OLD = "Giftfall needs WebAssembly, and this browser has none or is too old. Update it, or try another.";
const NO_WEBGL = "Giftfall needs WebGL, and this browser has it turned off or cannot use it. Try another browser.";

/** A failure that has words for the player. */
class Trouble extends Error {}

/**
 * Follows a download to its end.
 * @type {(response: Response, onProgress: () => void) => Promise<void>}
 */
async function watchDownload(response, onProgress) {
  const expected = Number(document.body.dataset.bytes);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    showProgress(received / expected);
    onProgress();
  }
  if (received !== expected) throw new Error(`${received} bytes came, of ${expected}`);
}

async function download() {
  const stall = new AbortController();
  let timer = 0;
  const watchForAStall = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  /** @type {(cause: unknown) => never} */
  const broken = (cause) => {
    throw new Trouble(BROKEN_DOWNLOAD, { cause });
  };
  watchForAStall();
  const response = await fetch(new URL("giftfall.wasm", scriptUrl), { signal: stall.signal }).catch(broken);
  if (response.status === 404) throw new Trouble("The server has a newer game. Reload to get it.");
  if ([429, 503].includes(response.status)) throw new Trouble("The server is busy. Wait a little, and reload.");
  if (!response.ok) broken(`HTTP ${response.status}`);

  const downloading = watchDownload(response.clone(), watchForAStall);
  const [downloaded, compiled] = await Promise.allSettled([downloading, WebAssembly.compileStreaming(response)]);
  clearTimeout(timer);
  if (downloaded.status === "rejected") return broken(downloaded.reason);
  if (compiled.status === "rejected") throw new Trouble(TOO_OLD, { cause: compiled.reason });
  return compiled.value;
}

async function start() {
  if (typeof WebAssembly === "undefined" || !WebAssembly.compileStreaming) throw new Trouble(TOO_OLD);
  const downloading = download();
  downloading.catch(() => {});
  fitCanvas();
  // miniquad asks for the context again, and gets this one.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) throw new Trouble(NO_WEBGL);
  // It would stop the page for an extension that the game never uses, and WebKitGTK lacks.
  window.alert = console.warn;
  // It waits for the graphics card, and may as well do so during the download.
  init_webgl(1);
  openReplays();
  const module = await downloading;

  // Unlike miniquad's loader, this fails on an import that is missing.
  const { exports } = await WebAssembly.instantiate(module, {
    env: { ...importObject.env, ...miniquadOverrides },
    page: {
      ...gameImports,
      ...coverImports,
      ...tabImports,
      ...historyImports,
      ...surfaceImports,
      ...inputImports,
      ...controlImports,
      ...paintImports,
      ...socketImports,
      ...storageImports,
      ...fileImports,
      ...soundImports,
      deliver_sound: () => reportCrash("only the worker makes sounds"),
    },
  });
  wasm_exports = /** @type {GameExports} */ (exports);
  wasm_memory = wasm_exports.memory;
  const font = new FontFace("Nunito", bytesAt(wasm_exports.font()).slice(), { weight: "800" });
  // A browser that takes no fonts from pages has its own.
  await font.load().then(() => document.fonts.add(font), console.warn);
  enterGame((game) => game.main());
  requestAnimationFrame(() => makeSounds(module));
}

start().catch((error) => {
  if (error instanceof Trouble) fail(error.message, String(error.cause ?? ""));
  else reportCrash(String(error));
});
