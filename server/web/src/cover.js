// What covers the canvas: the progress bar, or what has gone wrong.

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
 * @param {string} words
 * @param {string} [detail]
 */
function fail(words, detail = "") {
  if (hasStopped) return;
  hasStopped = true;
  console.error(words, detail);
  closeAllSockets();
  silence();
  element("trouble").textContent = words;
  element("detail").textContent = detail;
  element("loading").hidden = true;
  element("controls").hidden = true;
  element("failure").hidden = false;
  element("cover").hidden = false;
  element("reload").focus();
}

/** @param {string} detail */
function reportCrash(detail) {
  fail("Giftfall has stopped, through a fault of its own. Reload to get back in.", detail);
}

element("reload").addEventListener("click", () => location.reload());
element("stalled").hidden = true;
element("loading").hidden = false;
