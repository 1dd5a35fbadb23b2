// Opens the kept game when the server cannot be had. It only reads the cache: `keeping.js` fills it.
//
// A page always comes from the server if that answers in time, and so names the server's own
// version. A version's files never change, so they come from the cache if they are there. Every other
// request is left to the browser.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const TITLE_PATHS = ["", "index", "index.html"];

/** How long the server has to answer. It gets longer where the kept game would be of no use. */
const PATIENCE_MS = { title: 2500, invite: 8000, latest: 20_000 };
/** A tunnel whose server is off says the first. */
const GONE_OR_BUSY = [404, 429];

/** @param {string} url */
async function findKept(url) {
  try {
    return await (await openCache(root)).match(url, { ignoreVary: true });
  } catch {
    return undefined;
  }
}

/**
 * A page whose script or style never came would stay blank, and could not fall back by itself.
 * @type {(url: string, signal: AbortSignal) => Promise<boolean>}
 */
async function canBeHad(url, signal) {
  if (await findKept(url)) return true;
  const answer = await fetch(url, { signal });
  await answer.blob();
  return answer.ok;
}

/**
 * Whether an answer is what the player came for. No Wi-Fi's portal can answer over HTTPS, so any other
 * page is the host's own: a login, a move, or a site that has taken the game's place.
 * @type {(answer: Response, isInvite: boolean, signal: AbortSignal) => Promise<boolean>}
 */
async function isWorthShowing(answer, isInvite, signal) {
  const files = filesLinkedBy(await answer.clone().text());
  if (files.length === 0) return answer.status < 500 && !GONE_OR_BUSY.includes(answer.status);
  if (isInvite) return true;
  const found = await Promise.all(files.map((file) => canBeHad(new URL(file, answer.url).href, signal)));
  return found.every(Boolean);
}

/**
 * At an invite's address the kept page starts no game, and only says that there is no network.
 * @type {(request: Request, isInvite: boolean) => Promise<Response>}
 */
async function choosePage(request, isInvite) {
  const kept = await findKept(root);
  if (!kept) return fetch(request);
  const wish = new URL(request.url).searchParams.get(WISH);
  if (wish === "kept") return kept;

  const giveUp = new AbortController();
  const patience = PATIENCE_MS[wish === "latest" ? wish : isInvite ? "invite" : "title"];
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const answer = await fetch(request, { cache: "no-cache", signal: giveUp.signal });
    return (await isWorthShowing(answer, isInvite, giveUp.signal)) ? answer : kept;
  } catch {
    return kept;
  } finally {
    clearTimeout(timer);
  }
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const [path] = request.url.slice(root.length).split(/[?#]/);
  const isInvite = path.startsWith(INVITES_PATH);
  if (request.mode === "navigate") {
    if (isInvite || TITLE_PATHS.includes(path)) event.respondWith(choosePage(request, isInvite));
  } else if (path.startsWith(FILES_PATH)) {
    event.respondWith(findKept(request.url).then((kept) => kept ?? fetch(request)));
  }
});
