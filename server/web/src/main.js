// Downloads the game and starts it. If that fails and a game is kept, the kept one is opened instead.

const GAME_URL = new URL("giftfall.wasm", scriptUrl).href;
const WASM_TYPE = "application/wasm";
/** A room takes only the server's own game. */
const fallsBack = hasFallback && !isInvite(address);
/** A download that brings nothing for this long has broken. */
const STALL_MS = fallsBack && openingWish !== "latest" ? 5000 : 20_000;

/** A failure whose message names its words for the player. */
class Trouble extends Error {}

/**
 * Follows a download to its end.
 * @type {(response: Response, onProgress: () => void) => Promise<void>}
 */
async function watchDownload(response, onProgress) {
  const expected = fileSizes.get(GAME_URL) ?? 0;
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    showProgress(received / expected);
    onProgress();
  }
  if (received !== expected) throw new Error(`${received} bytes came, of ${expected}`);
}

/**
 * A browser compiles only what has the right type, which not every web host gives.
 * @param {Response} response
 */
function asWasm(response) {
  if (response.headers.get("content-type") === WASM_TYPE) return response;
  return new Response(response.body, { headers: { "content-type": WASM_TYPE } });
}

/** @param {Map<string, Response>} inHand It gets a copy of the download, if that is to be kept. */
async function download(inHand) {
  const stall = new AbortController();
  let timer = 0;
  const watchForAStall = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  /** @type {(cause: unknown) => never} */
  const broken = (cause) => {
    throw new Trouble("page-broken-download", { cause });
  };
  watchForAStall();
  const response = await fetch(GAME_URL, { signal: stall.signal }).catch(broken);
  if (response.status === 404) throw new Trouble("page-newer");
  if ([429, 503].includes(response.status)) throw new Trouble("page-busy");
  if (!response.ok) broken(`HTTP ${response.status}`);

  if (shouldKeep) inHand.set(GAME_URL, response.clone());
  const downloading = watchDownload(response.clone(), watchForAStall);
  const compiling = WebAssembly.compileStreaming(asWasm(response));
  const [downloaded, compiled] = await Promise.allSettled([downloading, compiling]);
  clearTimeout(timer);
  if (downloaded.status === "rejected") return broken(downloaded.reason);
  if (compiled.status === "rejected") throw new Trouble("page-too-old", { cause: compiled.reason });
  return compiled.value;
}

/** Both a slow download and a room that is out of reach leave the kept game to be played. */
function offerTheKeptGame() {
  const href = withWish(isInvite(address) ? homeUrl : address, "kept");
  Object.assign(element("alone"), { href, hidden: false });
}

async function start() {
  if (location.protocol === "file:") throw new Trouble("page-not-served");
  if (hasFallback) offerTheKeptGame();
  if (isKeptPage && isInvite(address)) {
    offerTheKeptGame();
    addEventListener("online", () => location.reload());
    throw new Trouble("page-no-network");
  }
  if (typeof WebAssembly === "undefined" || !WebAssembly.compileStreaming) throw new Trouble("page-too-old");
  /** @type {Map<string, Response>} */
  const inHand = new Map();
  const downloading = download(inHand);
  downloading.catch(() => {});
  askForAName();
  const translating = fetchTranslation(language.tag);
  fitCanvas();
  // miniquad asks for the context again, and gets this one.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) throw new Trouble("page-no-webgl");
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
      ...translationImports,
      ...homeImports,
      ...tabImports,
      ...historyImports,
      ...namingImports,
      ...surfaceImports,
      ...inputImports,
      ...controlImports,
      ...paintImports,
      uncover,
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
  await translating;
  await waitForTheName();
  enterGame((game) => game.main());
  element("alone").hidden = true;
  requestAnimationFrame(() => makeSounds(module));
  if (hasServer) watchTheServer();
  if (shouldKeep && !hasStopped) keepGame(inHand);
}

start().catch((error) => {
  if (fallsBack) reloadFor("kept");
  else if (error instanceof Trouble) fail(word(error.message), String(error.cause ?? ""));
  else reportCrash(String(error));
});
