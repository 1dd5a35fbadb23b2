// Where the page came from: its addresses, and whether its server is there and of the same version.

const scriptUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
/** The game's folder, with whatever path a proxy or a web host has put it under. */
const rootUrl = new URL("../..", scriptUrl).href;
/** Without one, the page is plain files on some web host. */
const hasServer = document.body.dataset.host === "server";
/** Some web hosts serve a folder's page only by its name. */
const homeUrl = hasServer ? rootUrl : location.origin + location.pathname;
/** The service worker has served this page in place of the server's. */
const isKeptPage = "kept" in document.body.dataset;
const openingWish = new URLSearchParams(location.search).get(WISH);

/** What asking the server has shown. It is `Finding` in `glue.rs`. */
const [UNASKED, THERE, BUSY, AWAY] = [0, 1, 2, 3];
const ANSWER_LIMIT_MS = 5000;
/** How often a server that is away is asked after. */
const RETRY_MS = 10_000;

let isServerAway = isKeptPage;
let mayReload = false;
let hasBeenInALobby = false;

/** @param {string} url */
function isInvite(url) {
  return url.startsWith(rootUrl + INVITES_PATH);
}

/** @type {(url: string, wish: Wish | null) => string} */
function withWish(url, wish) {
  const changed = new URL(url);
  if (wish) changed.searchParams.set(WISH, wish);
  else changed.searchParams.delete(WISH);
  return changed.href;
}

/** @param {Wish} wish */
function reloadFor(wish) {
  address = withWish(address, wish);
  updateHistory();
  location.reload();
}

/** Gets the server's own version of the game. Once is all, since a cluster may be of two minds. */
function reloadOnce() {
  if (kept.outdated === scriptUrl) return false;
  kept.outdated = scriptUrl;
  reloadFor("latest");
  return true;
}

/** @param {Response | null} answer To a request for the script. */
function findingOf(answer) {
  if (!answer || [502, 504].includes(answer.status)) return AWAY;
  if ([429, 503].includes(answer.status)) return BUSY;
  const isFromAPortal = answer.ok && !answer.headers.get("content-type")?.includes("javascript");
  return isFromAPortal ? AWAY : THERE;
}

/** A server has only its own version's files. */
async function askTheServer() {
  const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
  const answer = await fetch(scriptUrl, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  const finding = findingOf(answer);
  isServerAway = finding === AWAY;
  return { finding, isOutdated: answer?.status === 404 };
}

/**
 * A kept game may be of any age, so it does not wait for a lobby. The reload finds its seat, and cannot
 * go round in circles, since no kept game starts at an invite's address.
 */
async function checkVersionOnJoining() {
  if (isKeptPage && (await askTheServer()).isOutdated && isInvite(address)) reloadFor("latest");
}

async function checkVersionInALobby() {
  if (isInvite(address) && (await askTheServer()).isOutdated && mayReload) reloadOnce();
}

function watchTheServer() {
  const askIfAway = () => isServerAway && !document.hidden && askTheServer();
  askIfAway();
  setInterval(askIfAway, RETRY_MS);
  for (const change of ["online", "offline"]) addEventListener(change, askTheServer);
}

const homeImports = {
  home_url: () => offer(hasServer ? homeUrl : null),
  page_address: () => offer(homeUrl),
  is_server_away: () => isServerAway,
  /** @param {number} isOn */
  allow_reload(isOn) {
    mayReload = Boolean(isOn);
    if (mayReload && hasBeenInALobby) checkVersionInALobby();
    hasBeenInALobby ||= mayReload;
  },
  load_the_servers_version: () => reloadOnce() || fail(word("page-outdated")),
};
