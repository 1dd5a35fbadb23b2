// What the browser keeps: small values, and replays. It may refuse either.

/** `Shelf::Tab` in `glue.rs`. */
const TAB = 1;

/**
 * By name. They are all read at the start, since the game cannot wait for one.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
const replays = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {Uint8Array | null} */
let chosenReplay = null;

/** @type {(shelf: number, key: string) => string | null} */
function recall(shelf, key) {
  try {
    return (shelf === TAB ? sessionStorage : localStorage).getItem(key);
  } catch {
    return null;
  }
}

/** @type {(shelf: number, key: string, value: string) => boolean} */
function remember(shelf, key, value) {
  try {
    (shelf === TAB ? sessionStorage : localStorage).setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

// It is stored only between one page and the next, so a reload has the same and a duplicated tab does not.
const tabId = Number(recall(TAB, "giftfall-tab")) || Math.ceil(Math.random() * 2e9);
addEventListener("pageshow", () => remember(TAB, "giftfall-tab", ""));
addEventListener("pagehide", () => remember(TAB, "giftfall-tab", String(tabId)));

function openReplays() {
  try {
    const opening = indexedDB.open("giftfall", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("replays", { keyPath: "name" });
    opening.onsuccess = () => {
      database = opening.result;
      const reading = database.transaction("replays").objectStore("replays").getAll();
      reading.onsuccess = () => reading.result.forEach(({ name, file }) => replays.set(name, file));
    };
  } catch {
    // The game says so when it first has a replay to keep.
  }
}

function newestReplays() {
  return [...replays.keys()].sort().reverse();
}

/** @type {(file: Uint8Array<ArrayBuffer>, most: number) => boolean} */
function keepReplay(file, most) {
  const name = `${new Date().toISOString().replace("T", "_").replaceAll(":", "-").slice(0, -1)}.giftfall`;
  replays.set(name, file);
  const old = newestReplays().slice(most);
  old.forEach((oldName) => replays.delete(oldName));
  try {
    const store = database?.transaction("replays", "readwrite").objectStore("replays");
    old.forEach((oldName) => store?.delete(oldName));
    return Boolean(store?.put({ name, file }));
  } catch {
    return false;
  }
}

const storageImports = {
  tab_id: () => tabId,
  /** @type {(shelf: number, key: number) => number} */
  stored: (shelf, key) => offer(recall(shelf, textAt(key))),
  /** @type {(shelf: number, key: number, value: number) => boolean} */
  store: (shelf, key, value) => remember(shelf, textAt(key), textAt(value)),
  replay_names: () => offer(newestReplays().join("\n")),
  /** @param {number} name */
  replay: (name) => offer(replays.get(textAt(name))),
  /** @type {(file: number, most: number) => boolean} */
  keep_replay: (file, most) => keepReplay(bytesAt(file).slice(), most),
  /** @param {number} name */
  download_replay(name) {
    const download = textAt(name);
    const href = URL.createObjectURL(new Blob([replays.get(download) ?? ""], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  /** @param {number} mostBytes */
  choose_replay(mostBytes) {
    const chooser = /** @type {HTMLInputElement} */ (element("file"));
    chooser.value = "";
    chooser.onchange = async () => {
      const read = chooser.files?.[0]?.slice(0, mostBytes).arrayBuffer();
      if (read) chosenReplay = new Uint8Array(await read.catch(() => new ArrayBuffer(0)));
    };
    chooser.click();
  },
  take_chosen_replay() {
    const file = chosenReplay;
    chosenReplay = null;
    return offer(file);
  },
};
