// The tab's history: the page's address, what is kept for a reload, and Back.
//
// To catch Back, the page adds a second entry for itself, the guard. Back then only steps from the
// guard to the first entry, which the page hears of. It presses Escape, and adds the guard again.
//
// A link that differs from the address only after the `#` loads no page, and just adds an entry. That
// becomes one more guard, so the entries are numbered, and Back is any step to a lower number.

const HISTORY_RETRY_MS = 1000;

/**
 * It outlasts a reload, even where all storage is blocked.
 * @type {{ seat?: string, bookmark?: string, outdated?: string, language?: string, typedName?: string }}
 */
const kept = {
  seat: history.state?.seat,
  bookmark: history.state?.bookmark,
  outdated: history.state?.outdated,
  language: askedLanguage,
  typedName: history.state?.typedName,
};
let address = withWish(location.href, null);
let catchesBack = false;
/** The present entry's number, which is 0 unless it is a guard. */
let depth = Number(history.state?.depth ?? 0);
/** What the game has yet to take. */
let arrivedLink = location.hash;
let retry = 0;

/** Brings the present entry up to date, and puts the guard in front of it if one is wanted. */
function updateHistory() {
  try {
    history.replaceState({ ...kept, depth }, "", address);
    if (!catchesBack || depth > 0) return;
    history.pushState({ ...kept, depth: 1 }, "", address);
    depth = 1;
  } catch {
    // Safari allows only so many changes in a few seconds.
    clearTimeout(retry);
    retry = setTimeout(updateHistory, HISTORY_RETRY_MS);
  }
}

// From now on, only an entry that a link has added has no state.
updateHistory();

addEventListener("popstate", () => {
  if (!history.state) [address, arrivedLink] = [location.href, location.hash];
  const before = depth;
  depth = history.state ? Number(history.state.depth ?? 0) : before + 1;
  const isBack = depth < before;
  catchesBack &&= !hasStopped;
  updateHistory();
  if (!isBack) return;
  // With nothing left to close, the player meant to leave, and the guard was only in the way.
  if (!catchesBack) return history.back();
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Escape", key: "Escape" }));
});

const historyImports = {
  /** @param {number} path */
  show_address(path) {
    address = homeUrl + textAt(path);
    updateHistory();
    if (isInvite(address)) checkVersionOnJoining();
  },
  take_link() {
    // Mail programs escape the line breaks that they put into a long link.
    const link = arrivedLink.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
    arrivedLink = "";
    return offer(link || null);
  },
  /** @param {number} isOn */
  catch_back(isOn) {
    catchesBack = Boolean(isOn);
    if (catchesBack && depth === 0) updateHistory();
  },
  own_seat: () => offer(kept.seat),
  /** @param {number} seat */
  set_own_seat(seat) {
    kept.seat = textAt(seat);
    updateHistory();
  },
  bookmark: () => offer(kept.bookmark),
  /** @param {number} note */
  set_bookmark(note) {
    kept.bookmark = textAt(note);
    updateHistory();
  },
};
