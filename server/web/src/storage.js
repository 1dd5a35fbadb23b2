// What the browser keeps: text in local storage, and replays in a database.
// It may refuse any of it, or run out of room.

/** `Outcome` in `glue.rs`. */
const [DONE, FULL, REFUSED] = [0, 1, 2];

/**
 * By name. They are all read at the start, since the game cannot wait for one.
 * @type {Map<string, Uint8Array>}
 */
const replays = new Map();
/** @type {Promise<IDBDatabase>} */
let database;
/** @type {((store: IDBObjectStore) => void)[]} */
const replayChanges = [];
let replayOutcome = DONE;
let isStorageLasting = false;
let hasAskedForLastingStorage = false;

/** @param {unknown} error */
function outcomeOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
}

/**
 * Even naming a kind of storage throws, where it is blocked.
 * @template T
 * @param {() => T} use
 */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

// It is stored only between one page and the next, so a reload has the same and a duplicated tab does not.
const tabId = Number(unlessBlocked(() => sessionStorage.getItem("giftfall-tab"))) || Math.ceil(Math.random() * 2e9);
addEventListener("pageshow", () => unlessBlocked(() => sessionStorage.removeItem("giftfall-tab")));
addEventListener("pagehide", () => unlessBlocked(() => sessionStorage.setItem("giftfall-tab", String(tabId))));

/**
 * Plain HTTP cannot ask, and a browser that blocks storage refuses the question.
 * @param {"persisted" | "persist"} question
 */
async function askWhetherStorageLasts(question) {
  isStorageLasting = await Promise.resolve()
    .then(() => navigator.storage[question]())
    .catch(() => false);
}
askWhetherStorageLasts("persisted");

function openReplays() {
  database = new Promise((resolve, reject) => {
    const opening = indexedDB.open("giftfall", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("replays", { keyPath: "name" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const readAll = async () => {
    const reading = (await database).transaction("replays").objectStore("replays").getAll();
    reading.onsuccess = () => reading.result.forEach(({ name, file }) => replays.set(name, file));
  };
  // The game tells of a failure when it first has a replay to keep.
  readAll().catch(() => {});
}

/**
 * Changes that the game makes together are one transaction, so no old replay goes for a new one that is not kept.
 * @param {(store: IDBObjectStore) => void} change
 */
async function changeReplays(change) {
  if (replayChanges.push(change) > 1) return;
  try {
    const transaction = (await database).transaction("replays", "readwrite");
    transaction.onabort = () => (replayOutcome = outcomeOf(transaction.error));
    replayChanges.forEach((apply) => apply(transaction.objectStore("replays")));
  } catch (error) {
    replayOutcome = outcomeOf(error);
  }
  replayChanges.length = 0;
}

const storageImports = {
  tab_id: () => tabId,
  is_storage_lasting: () => isStorageLasting,
  ask_for_lasting_storage() {
    if (!hasAskedForLastingStorage) askWhetherStorageLasts("persist");
    hasAskedForLastingStorage = true;
  },
  stored_keys: () => offer(unlessBlocked(() => Object.keys(localStorage).join("\n"))),
  /** @param {number} key */
  stored: (key) => offer(unlessBlocked(() => localStorage.getItem(textAt(key)))),
  /** @type {(key: number, value: number) => number} */
  store(key, value) {
    try {
      localStorage.setItem(textAt(key), textAt(value));
      return DONE;
    } catch (error) {
      return outcomeOf(error);
    }
  },
  /** @param {number} key */
  unstore: (key) => unlessBlocked(() => localStorage.removeItem(textAt(key))),
  replay_names: () => offer([...replays.keys()].join("\n")),
  /** @param {number} name */
  replay: (name) => offer(replays.get(textAt(name))),
  /** @type {(name: number, file: number) => void} */
  keep_replay(name, file) {
    const replay = { name: textAt(name), file: bytesAt(file).slice() };
    replays.set(replay.name, replay.file);
    changeReplays((store) => store.put(replay));
  },
  /** @param {number} name */
  remove_replay(name) {
    const key = textAt(name);
    replays.delete(key);
    changeReplays((store) => store.delete(key));
  },
  take_replay_outcome() {
    const outcome = replayOutcome;
    replayOutcome = DONE;
    return outcome;
  },
};
