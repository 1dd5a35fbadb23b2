// The page's own words, which come before the game does. `LANGUAGES` has them, from the Fluent files.
//
// The server words a page by what the browser asks for. It cannot know what the player has chosen, and a
// web host or a kept page knows nothing at all, so they are put right here.

/** The first of `wanted` that there is, as `choose` in `language.rs` has it.
 * @param {readonly (string | null | undefined)[]} wanted */
function chooseLanguage(wanted) {
  const stem = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  for (const tag of wanted) {
    const exact = LANGUAGES.find((offer) => offer.tag.toLowerCase() === tag?.toLowerCase());
    const found = exact ?? LANGUAGES.find((offer) => stem(offer.tag) === stem(tag ?? ""));
    if (found) return found;
  }
  return /** @type {Language} */ (LANGUAGES.find(({ tag }) => tag === "en"));
}

/** The game writes its settings as TOML, with each key on a line of its own. @param {string} key */
function storedSetting(key) {
  try {
    return localStorage.getItem("giftfall-settings")?.match(new RegExp(`^${key} = "([^"\\\\]*)"`, "m"))?.[1];
  } catch {
    return undefined;
  }
}

/** The address's, which outlasts a reload though the address changes meanwhile. @type {string | undefined} */
const askedLanguage = new URLSearchParams(location.search).get("lang") ?? history.state?.language;
let language = chooseLanguage([askedLanguage, storedSetting("language"), ...navigator.languages]);

/** @param {string} id */
function word(id) {
  return language.words[id].replace("{code}", document.body.dataset.room ?? "");
}

function showLanguage() {
  Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
}

showLanguage();
