// The page's own elements over the game's controls: real fields, which bring up a phone's
// keyboard, and unseen buttons for screen readers.

/**
 * @typedef {object} ShownControl
 * @property {"button" | "field" | "link"} role
 * @property {string} label
 * @property {string} value
 * @property {boolean} focused
 * @property {[number, number, number, number]} pixels Left, top, width and height.
 */

const MAX_FIELD_LENGTH = 2000;

/** @type {ShownControl[]} */
let shownControls = [];
/** @type {Map<string, HTMLInputElement | HTMLButtonElement>} */
let controlElements = new Map();
/** @type {string | null} */
let enteredText = null;

/** @type {(x: number, y: number) => boolean} */
function isOverAControl(x, y) {
  return shownControls.some(({ pixels: [left, top, width, height] }) => {
    return x >= left && x < left + width && y >= top && y < top + height;
  });
}

/** @param {ShownControl} control */
function makeField(control) {
  const field = document.createElement("input");
  Object.assign(field, {
    className: control.role,
    readOnly: control.role === "link",
    placeholder: control.label,
    maxLength: MAX_FIELD_LENGTH,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: false,
    enterKeyHint: "go",
  });
  // A name that is there already is more often replaced than added to.
  field.addEventListener("pointerup", () => field.dataset.isFresh && field.select());
  field.addEventListener("pointerdown", () => (field.dataset.isFresh = document.activeElement === field ? "" : "yes"));
  if (!field.readOnly) {
    for (const type of ["input", "focus", "keydown"]) field.addEventListener(type, () => (enteredText = field.value));
  }
  // A phone scrolls the page to clear its keyboard, and leaves it there.
  field.addEventListener("blur", () => scrollTo(0, 0));
  return field;
}

/** A finger goes through it to the canvas, and only a screen reader clicks it. */
function makeButton() {
  const button = document.createElement("button");
  button.tabIndex = -1;
  button.addEventListener("click", () => {
    const x = (button.offsetLeft + button.offsetWidth / 2) * pixelRatio;
    const y = (button.offsetTop + button.offsetHeight / 2) * pixelRatio;
    enterGame((game) => {
      game.mouse_down(x, y, 0);
      game.mouse_up(x, y, 0);
      runFrame(game);
    });
  });
  return button;
}

/**
 * @param {HTMLInputElement | HTMLButtonElement} shown
 * @param {ShownControl} control
 */
function updateControl(shown, control) {
  const [left, top, width, height] = control.pixels.map((pixels) => `${pixels / pixelRatio}px`);
  Object.assign(shown.style, { left, top, width, height });
  shown.style.setProperty("--height", height);
  shown.setAttribute("aria-label", control.label);
  if (shown.value !== control.value) shown.value = control.value;
  if (control.role === "button") shown.setAttribute("aria-description", control.value);
  // On a phone, only a finger brings up the keyboard.
  if (control.role !== "field" || isTouched) return;
  if (control.focused) shown.focus();
  else if (document.activeElement === shown) canvas.focus();
}

const controlImports = {
  /** @param {number} json */
  show_controls(json) {
    shownControls = JSON.parse(textAt(json));
    const old = controlElements;
    controlElements = new Map();
    shownControls.forEach((control, index) => {
      const key = control.role === "button" ? String(index) : control.label;
      const shown = old.get(key) ?? (control.role === "button" ? makeButton() : makeField(control));
      if (!old.delete(key)) element("controls").append(shown);
      controlElements.set(key, shown);
      updateControl(shown, control);
    });
    for (const gone of old.values()) gone.remove();
  },
  take_entered_text() {
    const text = enteredText;
    enteredText = null;
    return offer(text);
  },
};
