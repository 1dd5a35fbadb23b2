// The tab's history: the page's address, what is kept for a reload, and Back.
//
// To catch Back, the page adds a second entry for itself, the guard. Back then only steps from the
// guard to the first entry, which the page hears of. It presses Escape, and adds the guard again.

const HISTORY_RETRY_MS = 1000;

/**
 * It outlasts a reload, even where all storage is blocked.
 * @type {{ seat?: string, bookmark?: string, outdated?: string }}
 */
const kept = { seat: history.state?.seat, bookmark: history.state?.bookmark, outdated: history.state?.outdated };
let address = location.href;
let catchesBack = false;
let retry = 0;

/** Brings the present entry up to date, and puts the guard in front of it if one is wanted. */
function updateHistory() {
  const isGuard = Boolean(history.state?.isGuard);
  try {
    history.replaceState({ ...kept, isGuard }, "", address);
    if (catchesBack && !isGuard) history.pushState({ ...kept, isGuard: true }, "", address);
  } catch {
    // Safari allows only so many changes in a few seconds.
    clearTimeout(retry);
    retry = setTimeout(updateHistory, HISTORY_RETRY_MS);
  }
}

addEventListener("popstate", () => {
  const isBack = !history.state?.isGuard;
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
  },
  /** @param {number} isOn */
  catch_back(isOn) {
    catchesBack = Boolean(isOn);
    if (catchesBack && !history.state?.isGuard) updateHistory();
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
