// Keeps the game for a day with no network, once it has started. `kept-game.js` says in what form.
//
// The page does this and not the service worker, since it already has the largest file in hand.

const WORKER_URL = new URL("service-worker.js", rootUrl).href;
const KEEPING_LIMIT_MS = 120_000;

/** The size in bytes of each of this version's files, by its address. The build lists them. */
const fileSizes = new Map(
  (document.body.dataset.files ?? "").split(" ").map((entry) => {
    const [name, bytes] = entry.split(":");
    return [new URL(name, scriptUrl).href, Number(bytes)];
  }),
);

/** There is none on plain HTTP, and even naming it throws where storage is blocked. */
const serviceWorkers = unlessBlocked(() => navigator.serviceWorker);
const shouldKeep = Boolean(serviceWorkers) && !isKeptPage;
/** Whether a reload could bring a kept game in place of this page's. */
const hasFallback = shouldKeep && serviceWorkers?.controller?.scriptURL === WORKER_URL && openingWish !== "kept";

/**
 * The title's page, made to work at an invite's address too. It fails if the server has changed version.
 * @param {AbortSignal} signal
 */
async function fetchPageToKeep(signal) {
  const answer = await fetch(homeUrl, { cache: "no-cache", signal });
  const html = (await answer.text()).replaceAll('"./', () => `"${rootUrl}`).replace("<body ", "<body data-kept ");
  if (!filesLinkedBy(html).includes(scriptUrl)) throw new Error("the host has another page now");
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": answer.headers.get("content-security-policy") ?? "",
  };
  return new Response(html, { headers });
}

/** @type {(cache: Cache, url: string, answer: Response) => Promise<void>} */
async function keepFile(cache, url, answer) {
  const { size } = await answer.clone().blob();
  if (!answer.ok || size !== fileSizes.get(url)) throw new Error(`${url} did not come whole`);
  await cache.put(url, answer);
}

/**
 * Deletes all but the kept game: the one before it, or the part of one that could not be finished.
 * @param {Cache} cache
 */
async function sweep(cache) {
  const [file] = filesLinkedBy((await (await cache.match(rootUrl))?.text()) ?? "");
  for (const request of await cache.keys()) {
    const isNeeded = file && (request.url === rootUrl || request.url.startsWith(new URL(".", file).href));
    if (!isNeeded) await cache.delete(request);
  }
}

/** @param {Map<string, Response>} inHand */
async function fillCache(inHand) {
  const [cache, signal] = [await openCache(rootUrl), AbortSignal.timeout(KEEPING_LIMIT_MS)];
  try {
    const page = await fetchPageToKeep(signal);
    for (const url of fileSizes.keys()) {
      const isAnothersLanguage = url.endsWith(".ftl") && url !== translationUrl(language.tag);
      if (isAnothersLanguage || (await cache.match(url, { ignoreVary: true }))) continue;
      await keepFile(cache, url, inHand.get(url) ?? (await fetch(url, { signal })));
    }
    await cache.put(rootUrl, page);
  } finally {
    await sweep(cache);
  }
}

/**
 * Whatever fails, the game plays on, and any that was kept before stays as it was.
 * @param {Map<string, Response>} inHand What the page has downloaded already, by address.
 */
async function keepGame(inHand) {
  try {
    // Another tab, of another version, would sweep away what this one is writing.
    await navigator.locks.request(WORKER_URL, () => fillCache(inHand));
    await serviceWorkers?.register(WORKER_URL);
  } catch (error) {
    console.warn(`The game is not kept for when there is no network: ${error}`);
  }
}
