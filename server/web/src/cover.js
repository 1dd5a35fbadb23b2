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
  if (hasStopped) return;
  element("cover").hidden = true;
  element("name").hidden = false;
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
  for (const id of ["naming", "game", "name", "controls"]) element(id).hidden = true;
  element("failure").hidden = false;
  element("cover").hidden = false;
  element("reload").focus();
}

/** @param {string} detail */
function reportCrash(detail) {
  fail(word("page-crashed"), detail);
}

element("reload").addEventListener("click", () => location.reload());
element("stalled").hidden = true;
element("loading").hidden = false;
