// The tab: its clock, console, screen and share sheet.

const BUZZ_MS = 80;

let wantsToStayAwake = false;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** Plain HTTP has no wake lock, and a browser drops one whenever the tab is hidden. */
async function updateWakeLock() {
  try {
    await wakeLock?.release();
    if (wantsToStayAwake && !document.hidden) wakeLock = await navigator.wakeLock?.request();
  } catch {
    // Refused, as it is on a low battery.
  }
}

/** The game's language, as the player's own country writes it. */
function localeForDates() {
  return navigator.languages.find((tag) => tag.split("-")[0] === language.tag) ?? language.tag;
}

/**
 * The clipboard's own interface needs HTTPS, and this does not.
 * @param {string} text
 */
function copyText(text) {
  const [field, focused] = [document.createElement("textarea"), document.activeElement];
  Object.assign(field, { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

document.addEventListener("visibilitychange", updateWakeLock);
// They are relative, and the address is going to change.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

const tabImports = {
  now_ms: () => performance.now(),
  unix_ms: () => Date.now(),
  utc_offset_seconds: () => new Date().getTimezoneOffset() * -60,
  utc_time: () => offer(new Date().toISOString()),
  /** @param {number} ms */
  local_time: (ms) => offer(new Date(ms).toLocaleString(localeForDates(), { dateStyle: "medium", timeStyle: "short" })),
  random: () => Math.random(),
  /** @param {number} line */
  print: (line) => console.log(textAt(line)),
  /** @param {number} line */
  complain: (line) => console.warn(textAt(line)),
  /** @param {number} message */
  report_panic: (message) => reportCrash(textAt(message)),
  opening_room: () => offer(document.body.dataset.room),
  opening_name: () => offer(new URLSearchParams(location.search).get("name")),
  /** @param {number} url */
  go_to: (url) => location.assign(textAt(url)),
  /** @param {number} isOn */
  keep_awake(isOn) {
    wantsToStayAwake = Boolean(isOn);
    updateWakeLock();
  },
  buzz: () => navigator.vibrate?.(BUZZ_MS),
  can_share: () => "share" in navigator,
  /** @param {number} url */
  share(url) {
    // It is rejected when the player closes the sheet.
    navigator.share({ title: word("page-share-title"), url: textAt(url) }).catch(() => {});
  },
  /** @param {number} text */
  share_text(text) {
    // Given a text and an address apart, some chat programs keep only one.
    navigator.share({ text: textAt(text) }).catch(() => {});
  },
  /** @param {number} text */
  copy: (text) => copyText(textAt(text)),
};
