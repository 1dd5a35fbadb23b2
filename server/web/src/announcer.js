// What a screen reader is told without asking.
//
// A reader watches only a live region that was there before its words came. So there is one, for good,
// and whatever is new in the screen's tree is added to it.

/** Enough for all that comes in one frame. Older ones have been read, or never will be. */
const MAX_ANNOUNCEMENTS = 6;
const ANNOUNCEMENT_LIFE_MS = 15_000;

/** @param {string} words */
function announce(words) {
  const [region, line] = [element("announcer"), document.createElement("p")];
  line.textContent = words;
  region.append(line);
  if (region.children.length > MAX_ANNOUNCEMENTS) region.children[0].remove();
  setTimeout(() => line.remove(), ANNOUNCEMENT_LIFE_MS);
}
