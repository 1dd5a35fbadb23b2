// The copy of the game that a browser keeps, as both the page and the service worker know it.
//
// One cache holds a version's files, each under its own address, and one page that names them. The
// page is written last, so the kept game is whichever that names, and is always whole.

/**
 * A page that reloads can say in its query which game it is after.
 * @typedef {"kept" | "latest"} Wish
 */
const WISH = "game";
/** Below the root: a version's files, and invites. */
const [FILES_PATH, INVITES_PATH] = ["game/", "r/"];

/**
 * Several games may share an origin.
 * @param {string} root
 */
function openCache(root) {
  return caches.open(`giftfall ${root}`);
}

/**
 * The links to a version's files that a page has. A page with none is not one of ours.
 * @param {string} html
 */
function filesLinkedBy(html) {
  return Array.from(html.matchAll(/"([^"\s]*\/game\/[\da-f]{8}\/[\w.-]+)"/g), ([, link]) => link);
}
