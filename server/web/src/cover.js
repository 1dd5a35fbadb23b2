// What covers the canvas: the progress bar, or what has gone wrong.

/** The game replaces these with its own, in the player's language, as soon as it runs. */
const words = {
  crashed: "Giftfall has stopped, through a fault of its own. Reload to get back in.",
  graphicsLost: "",
  outdated: "",
  shareTitle: "",
};

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} share */
function showProgress(share) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = share;
}

function uncover() {
  if (!hasStopped) element("cover").hidden = true;
}

/**
 * Stops the game for good. Its seat is held, and a reload gets it back.
 * @param {string} trouble
 * @param {string} [detail]
 */
function fail(trouble, detail = "") {
  if (hasStopped) return;
  hasStopped = true;
  console.error(trouble, detail);
  closeAllSockets();
  silence();
  element("trouble").textContent = trouble;
  element("detail").textContent = detail;
  element("loading").hidden = true;
  element("controls").hidden = true;
  element("failure").hidden = false;
  element("cover").hidden = false;
  element("reload").focus();
}

/** @param {string} detail */
function reportCrash(detail) {
  fail(words.crashed, detail);
}

const coverImports = {
  /** @type {(crashed: number, graphicsLost: number, outdated: number, reload: number, shareTitle: number) => void} */
  set_words(crashed, graphicsLost, outdated, reload, shareTitle) {
    words.crashed = textAt(crashed);
    words.graphicsLost = textAt(graphicsLost);
    words.outdated = textAt(outdated);
    words.shareTitle = textAt(shareTitle);
    element("reload").textContent = textAt(reload);
  },
};

element("reload").addEventListener("click", () => location.reload());
element("stalled").hidden = true;
element("loading").hidden = false;
