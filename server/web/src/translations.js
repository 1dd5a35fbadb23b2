// The game's words in other languages than English. Each is fetched only when it is wanted.

const TRANSLATION_LIMIT_MS = 15_000;

/** By tag. It is null while it is being fetched, and empty if that has failed.
 * @type {Map<string, string | null>} */
const translations = new Map();

/** @param {string} tag */
function translationUrl(tag) {
  return new URL(`${tag}.ftl`, scriptUrl).href;
}

/** @param {string} tag */
async function fetchTranslation(tag) {
  if (tag === "en") return;
  translations.set(tag, null);
  try {
    const answer = await fetch(translationUrl(tag), { signal: AbortSignal.timeout(TRANSLATION_LIMIT_MS) });
    const bytes = await answer.arrayBuffer();
    // A Wi-Fi's portal answers anything with its own page.
    translations.set(tag, bytes.byteLength === fileSizes.get(translationUrl(tag)) ? decoder.decode(bytes) : "");
  } catch {
    translations.set(tag, "");
  }
  wake();
}

const translationImports = {
  offered_languages: () => offer(JSON.stringify(LANGUAGES, ["tag", "name", "nameInEnglish"])),
  automatic_language: () => offer(chooseLanguage(navigator.languages).tag),
  opening_language: () => offer(language.tag),
  /** @param {number} slice */
  language_source(slice) {
    const tag = textAt(slice);
    if (!translations.has(tag)) fetchTranslation(tag);
    const source = translations.get(tag);
    // So that a failure is tried again.
    if (source !== null) translations.delete(tag);
    return offer(source);
  },
  /** @type {(tag: number, isChosen: number) => void} */
  use_language(tag, isChosen) {
    language = chooseLanguage([textAt(tag)]);
    showLanguage();
    followLanguageInText();
    if (!isChosen) return;
    const changed = new URL(address);
    changed.searchParams.delete("lang");
    [address, kept.language] = [changed.href, undefined];
    updateHistory();
    if (shouldKeep) keepGame(new Map());
  },
};
