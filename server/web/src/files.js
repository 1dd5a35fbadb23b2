// The player's own files: those that they are given, and those that they choose or drop on the page.

const chooser = /** @type {HTMLInputElement} */ (element("file"));
/** @type {Uint8Array | null} */
let chosenFile = null;
let chosenFileName = "";

/**
 * Unlike a blob's own `text`, this reads a byte order mark.
 * @type {(blob: Blob) => Promise<string>}
 */
function readText(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(blob);
  });
}

/** @type {(file: File | undefined, mostBytes: number) => Promise<void>} */
async function readChosen(file, mostBytes) {
  if (!file) return;
  const start = file.slice(0, mostBytes);
  // A folder, or a file that has gone, reads as empty.
  const bytes = new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
  // The byte order marks of UTF-16 start so, and no replay or UTF-8 does.
  chosenFile = bytes[0] >= 0xfe ? encoder.encode(await readText(start)) : bytes;
  chosenFileName = file.name;
}

const fileImports = {
  /** @type {(name: number, file: number) => void} */
  download_file(name, file) {
    const href = URL.createObjectURL(new Blob([bytesAt(file).slice()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: textAt(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  /** @param {number} mostBytes */
  accept_files(mostBytes) {
    chooser.addEventListener("change", () => readChosen(chooser.files?.[0], mostBytes));
    // The browser would show the file in place of the game.
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      readChosen(file, mostBytes);
    });
  },
  choose_file() {
    chooser.value = "";
    chooser.click();
  },
  take_chosen_file() {
    const file = chosenFile;
    chosenFile = null;
    return offer(file);
  },
  chosen_file_name: () => offer(chosenFileName),
};
