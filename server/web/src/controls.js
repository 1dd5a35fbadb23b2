// The screen's tree, as the page's own elements: real fields, which bring up a phone's keyboard, and
// unseen buttons, headings, lists and tables for screen readers. `controls.rs` is the other side.
//
// The game sends its whole tree whenever that changes. An element is kept for as long as its id is,
// and only what differs is written, so the focus and a half-typed field survive.

/**
 * @typedef {object} ShownElement
 * @property {string} id
 * @property {keyof TAGS} role
 * @property {string} label
 * @property {string} value
 * @property {[number, number, number, number] | null} pixels Left, top, width and height.
 * @property {ShownElement[]} children
 */

/**
 * @typedef {object} Mirrored
 * @property {HTMLElement} node
 * @property {Text} words
 * @property {ShownElement} shown What it was last told.
 * @property {Map<string, Mirrored>} children
 */

/** Each role's tag, and the ARIA role that its tag lacks. */
const TAGS = {
  group: ["div"],
  page: ["div", "dialog"],
  image: ["div", "img"],
  heading: ["h2"],
  text: ["p"],
  status: ["p", "status"],
  value: ["p"],
  list: ["ul"],
  item: ["li"],
  table: ["table"],
  row: ["tr"],
  "column-heading": ["th"],
  cell: ["td"],
  stepper: ["div", "group"],
  button: ["button"],
  field: ["input"],
  link: ["input"],
};
/** These have their label as a name. The others have it as their text. */
const NAMED_ROLES = ["page", "image", "list", "table", "button", "field", "link"];
/** The longest link of an arena fits. */
const MAX_FIELD_LENGTH = 10_000;
/** The game takes them on each frame, but a hidden tab has no frames. */
const MAX_CONTROL_EVENTS = 32;

/** @type {Map<string, Mirrored>} */
let mirroredRoots = new Map();
/** @type {[number, number, number, number][]} */
let controlPlaces = [];
/** @type {{id: string, kind: string, text: string}[]} */
let controlEvents = [];

/** @type {(x: number, y: number) => boolean} */
function isOverAControl(x, y) {
  return controlPlaces.some(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height);
}

/** @type {(id: string, kind: "pressed" | "typed" | "left", text: string) => void} */
function noteControlEvent(id, kind, text) {
  controlEvents = [...controlEvents.slice(1 - MAX_CONTROL_EVENTS), { id, kind, text }];
}

/** @type {(field: HTMLInputElement, shown: ShownElement) => void} */
function setUpField(field, { id, role }) {
  Object.assign(field, {
    className: role,
    readOnly: role === "link",
    maxLength: MAX_FIELD_LENGTH,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: false,
    enterKeyHint: "go",
  });
  // A name that is there already is more often replaced than added to.
  field.addEventListener("pointerup", () => field.dataset.isFresh && field.select());
  field.addEventListener("pointerdown", () => (field.dataset.isFresh = document.activeElement === field ? "" : "yes"));
  // A phone scrolls the page to clear its keyboard, and leaves it there.
  field.addEventListener("blur", () => scrollTo(0, 0));
  if (field.readOnly) return;
  for (const type of ["input", "focus", "keydown"]) {
    field.addEventListener(type, () => noteControlEvent(id, "typed", field.value));
  }
  // Switching to another program blurs it too, but leaves it the active element.
  field.addEventListener("blur", () => document.activeElement !== field && noteControlEvent(id, "left", ""));
}

/** A finger goes through it to the canvas, and only a screen reader clicks it.
 * @type {(button: HTMLButtonElement, shown: ShownElement) => void} */
function setUpButton(button, { id }) {
  button.tabIndex = -1;
  button.addEventListener("click", () => {
    noteControlEvent(id, "pressed", "");
    // Sharing, copying and full screen are allowed only within the press that asks for them.
    enterGame(runFrame);
  });
}

/** @type {(shown: ShownElement) => Mirrored} */
function makeMirrored(shown) {
  const [tag, role] = TAGS[shown.role];
  const [node, words] = [document.createElement(tag), new Text()];
  if (role) node.setAttribute("role", role);
  if (node instanceof HTMLInputElement) setUpField(node, shown);
  if (node instanceof HTMLButtonElement) setUpButton(node, shown);
  node.append(words);
  return { node, words, shown: { ...shown, label: "", value: "", pixels: null }, children: new Map() };
}

/** @type {(mirrored: Mirrored, shown: ShownElement) => void} */
function updateWords({ node, words, shown: before }, { role, label, value }) {
  // The player may have changed it, and the game refused the change.
  if (node instanceof HTMLInputElement && node.value !== value) node.value = value;
  if (label === before.label && value === before.value) return;
  if (NAMED_ROLES.includes(role)) node.setAttribute("aria-label", label);
  else words.data = `${label} ${value}`.trim();
  if (node instanceof HTMLInputElement) node.placeholder = label;
  if (node instanceof HTMLButtonElement) node.setAttribute("aria-description", (node.value = value));
}

/** @type {(mirrored: Mirrored, shown: ShownElement) => void} */
function updatePlace({ node }, { pixels }) {
  if (node instanceof HTMLButtonElement) node.toggleAttribute("disabled", !pixels);
  if (!pixels) return;
  controlPlaces.push(pixels);
  const [left, top, width, height] = pixels.map((length) => `${length / pixelRatio}px`);
  const style = `left: ${left}; top: ${top}; width: ${width}; height: ${height}; --height: ${height};`;
  if (node.dataset.place !== style) node.style.cssText = node.dataset.place = style;
}

/**
 * Makes a node's children be `wanted`, and returns them by their keys.
 * @type {(parent: HTMLElement, old: Map<string, Mirrored>, wanted: ShownElement[]) => Map<string, Mirrored>}
 */
function reconcile(parent, old, wanted) {
  const keyed = new Map(wanted.map((shown) => [`${shown.role} ${shown.id}`, shown]));
  // Moving a node blurs it. So those that are gone go first, and the rest then seldom need to move.
  for (const [key, { node }] of old) if (!keyed.has(key)) node.remove();
  const children = new Map();
  for (const [key, shown] of keyed) {
    const child = old.get(key) ?? makeMirrored(shown);
    const inItsPlace = parent.children[children.size] ?? null;
    if (inItsPlace !== child.node) parent.insertBefore(child.node, inItsPlace);
    updateWords(child, shown);
    updatePlace(child, shown);
    children.set(key, { ...child, shown, children: reconcile(child.node, child.children, shown.children) });
  }
  return children;
}

const controlImports = {
  /** @type {(json: number, isTyping: boolean) => void} */
  show_tree(json, isTyping) {
    controlPlaces = [];
    mirroredRoots = reconcile(element("controls"), mirroredRoots, [JSON.parse(textAt(json))]);
    const field = element("controls").querySelector("input.field");
    // On a phone, only a finger brings up the keyboard.
    if (!(field instanceof HTMLInputElement) || isTouched) return;
    if (isTyping) field.focus();
    else if (document.activeElement === field) canvas.focus();
  },
  take_control_events() {
    return offer(controlEvents.length ? JSON.stringify(controlEvents.splice(0)) : null);
  },
};
