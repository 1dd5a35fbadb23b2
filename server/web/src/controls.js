// The screen's tree, as the page's own elements: real fields, which bring up a phone's keyboard, and
// unseen buttons, headings, lists and tables for screen readers. `mirror.rs` is the other side.
//
// The game sends its whole tree whenever that changes. An element is kept for as long as its id is,
// and only what differs is written, so the focus and a half-typed field survive. The page's focus follows the
// game's, and the game's follows a screen reader.

/**
 * @typedef {object} ShownElement
 * @property {string} id
 * @property {keyof TAGS} role
 * @property {string} label
 * @property {string} value
 * @property {[number, number, number, number] | null} pixels Left, top, width and height.
 * @property {ShownElement[]} children
 */

/** @typedef {{ tree: ShownElement, focus: string | null }} Shown */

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
  status: ["p"],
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
/** What can have the focus, by its id. @type {Map<string, HTMLElement>} */
const focusStops = new Map();
/** The last page in the tree, whose controls are the ones that can be used. @type {HTMLElement | null} */
let livePage = null;
/** @type {string | null} */
let followedFocus = null;

/** @type {(x: number, y: number) => boolean} */
function isOverAControl(x, y) {
  return controlPlaces.some(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height);
}

/** @type {(id: string, kind: "pressed" | "focused" | "typed" | "left", text: string) => void} */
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
    dir: "auto",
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
  button.addEventListener("focus", () => id !== followedFocus && noteControlEvent(id, "focused", ""));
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
  // The game works Tab itself, and passes the focus on.
  if (shown.role === "button" || shown.role === "stepper" || shown.role === "page") node.tabIndex = -1;
  node.append(words);
  return { node, words, shown: { ...shown, label: "", value: "", pixels: null }, children: new Map() };
}

/** @type {(mirrored: Mirrored, shown: ShownElement) => void} */
function updateWords({ node, words, shown: before }, { role, label, value }) {
  // The player may have changed it, and the game refused the change.
  if (node instanceof HTMLInputElement && node.value !== value) node.value = value;
  if (label === before.label && value === before.value) return;
  const whole = `${label} ${value}`.trim();
  if (NAMED_ROLES.includes(role)) node.setAttribute("aria-label", label);
  else words.data = whole;
  if (role === "stepper") node.setAttribute("aria-label", whole);
  const hasStepped = role === "stepper" && label === before.label;
  if (whole && (role === "status" || hasStepped)) announce(whole);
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
    if (shown.pixels || shown.role === "stepper") focusStops.set(shown.id, child.node);
    if (shown.role === "page") livePage = child.node;
    children.set(key, { ...child, shown, children: reconcile(child.node, child.children, shown.children) });
  }
  return children;
}

/** @type {(focus: string | null, isANewPage: boolean) => void} */
function followFocus(focus, isANewPage) {
  const [hasMoved, active] = [focus !== followedFocus, document.activeElement];
  followedFocus = focus;
  const isLost = active === document.body;
  // On a phone only a finger brings up the keyboard, and a reader's own finger finds the controls.
  const stop = isTouched ? undefined : focusStops.get(focus ?? "");
  const isDue = isLost || isANewPage || (hasMoved && !isTouched);
  const wanted = stop ?? (focus === null ? null : livePage) ?? canvas;
  if (isDue && (isANewPage || !wanted.contains(active))) wanted.focus({ preventScroll: true });
}

/** @param {Shown} shown */
function showTree({ tree, focus }) {
  const pageBefore = livePage;
  [controlPlaces, livePage] = [[], null];
  focusStops.clear();
  mirroredRoots = reconcile(element("controls"), mirroredRoots, [tree]);
  followFocus(focus, livePage !== pageBefore);
}

const controlImports = {
  /** @param {number} json */
  show_tree: (json) => showTree(JSON.parse(textAt(json))),
  take_control_events() {
    return offer(controlEvents.length ? JSON.stringify(controlEvents.splice(0)) : null);
  },
};
