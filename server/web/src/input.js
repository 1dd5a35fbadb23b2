// Keys, the mouse, fingers and gamepads.

/** miniquad's numbers for the phases of a touch. */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** What the game gets while a field has the other keys. */
const FIELD_KEYS = ["Enter", "NumpadEnter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
/** Those that the browser keeps. F2 and F3 are the game's. */
const BROWSER_KEYS = /^F(1|[4-9]|\d\d)$/;
/** With Ctrl or Command they undo and redo. Each goes by its letter, wherever the layout has that. */
const UNDO_KEYS = /^[yz]$/i;
/** miniquad's bits. */
const MODIFIERS = { shift: 1, ctrl: 2 };
/** How far a wheel's notch scrolls, by the event's `deltaMode`: in pixels, lines and pages. */
const WHEEL_NOTCHES = [100, 3, 1];
const PAD_BUTTONS = 16;
const PAD_AXES = 12;
/** The bit in an event's `buttons` for each value of its `button`. */
const MOUSE_BITS = [1, 4, 2];

let hasHadAGamepad = false;
addEventListener("gamepadconnected", () => (hasHadAGamepad = true));

let heldMouseBits = 0;

/** While one button is down, the others' presses and releases arrive as moves.
 * @type {(game: GameExports, event: PointerEvent, x: number, y: number) => void} */
function passMouse(game, { type, button, buttons }, x, y) {
  const bit = MOUSE_BITS[button] ?? 0;
  const isDown = type === "pointerdown" || (type === "pointermove" && (buttons & bit) !== 0);
  const isNews = type === "pointerdown" || isDown !== ((heldMouseBits & bit) !== 0);
  heldMouseBits = isDown ? heldMouseBits | bit : heldMouseBits & ~bit;
  if (!isNews) game.mouse_move(x, y);
  else if (isDown) game.mouse_down(x, y, into_sapp_mousebutton(button));
  else game.mouse_up(x, y, into_sapp_mousebutton(button));
}

/** @param {PointerEvent} event */
function passPointer(event) {
  const type = /** @type {keyof TOUCH_PHASES} */ (event.type);
  const [x, y] = [event.offsetX * pixelRatio, event.offsetY * pixelRatio];
  const isMouse = event.pointerType === "mouse";
  if (type === "pointerdown") {
    canvas.focus();
    if (isMouse) canvas.setPointerCapture(event.pointerId);
  }
  enterGame((game) => {
    if (isMouse) passMouse(game, event, x, y);
    else game.touch(TOUCH_PHASES[type], event.pointerId, x, y);
    // Sharing, copying and full screen are allowed only within the press that asks for them.
    if (type === "pointerup" && isOverAControl(x, y)) runFrame(game);
  });
  if (type === "pointerup") isTouched = !isMouse;
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  const isInAField = event.target instanceof HTMLInputElement;
  const key = into_sapp_keycode(event.code || event.key);
  if (hasStopped || key === undefined) return;
  if (event.type === "keyup") {
    // With both Shifts down, Windows reports only the second release.
    const keys = event.key === "Shift" && !event.shiftKey ? ["ShiftLeft", "ShiftRight"].map(into_sapp_keycode) : [key];
    return enterGame((game) => keys.forEach((each) => game.key_up(each ?? key, 0)));
  }

  const isShortcut = (event.ctrlKey || event.metaKey) && event.key.length === 1;
  if (isShortcut && !isInAField && UNDO_KEYS.test(event.key)) return passUndo(event);
  if (isShortcut || event.isComposing || BROWSER_KEYS.test(event.key)) return;
  if (isInAField && !FIELD_KEYS.includes(event.code || event.key)) return;
  event.preventDefault();
  enterGame((game) => {
    game.key_down(key, 0, event.repeat);
    if ([...event.key].length === 1) game.key_press(event.key.codePointAt(0) ?? 0);
  });
  // A phone's keyboard goes away, and may never report the release.
  if (isInAField && isTouched) {
    enterGame((game) => game.key_up(key, 0));
    canvas.focus();
  }
}

/** A Mac reports no release while Command is held.
 * @param {KeyboardEvent} event */
function passUndo(event) {
  const key = into_sapp_keycode(`Key${event.key.toUpperCase()}`) ?? 0;
  event.preventDefault();
  enterGame((game) => {
    game.key_down(key, MODIFIERS.ctrl | (event.shiftKey ? MODIFIERS.shift : 0), event.repeat);
    game.key_up(key, 0);
  });
}

/** The game takes whole numbers, so a touchpad's small turns wait until they make a notch. */
let wheelNotches = 0;

/** @param {WheelEvent} event */
function passWheel({ deltaY, deltaMode }) {
  wheelNotches -= deltaY / (WHEEL_NOTCHES[deltaMode] ?? 1);
  const whole = Math.trunc(wheelNotches);
  wheelNotches -= whole;
  if (whole) enterGame((game) => game.mouse_wheel(0, whole));
}

function listenForInput() {
  canvas.addEventListener("wheel", passWheel);
  for (const type of Object.keys(TOUCH_PHASES)) {
    canvas.addEventListener(/** @type {keyof TOUCH_PHASES} */ (type), passPointer);
  }
  // Safari would still zoom, magnify or select.
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu", "wheel"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  addEventListener("keydown", passKey);
  addEventListener("keyup", passKey);
  const letGo = () => enterGame((game) => game.focus(false));
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
}

const inputImports = {
  read_gamepads() {
    if (!hasHadAGamepad) return offer(null);
    const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
    if (awaitsAPress() && pads.some((pad) => pad.buttons.some((button) => button.pressed))) startSound();
    // As `polled_pads.rs` reads it. An axis may rest far beyond its end.
    const report = pads.flatMap((pad) => [
      pad.index,
      Number(pad.mapping === "standard"),
      pad.axes.length,
      ...Array.from({ length: PAD_BUTTONS }, (_, index) => Number(pad.buttons[index]?.pressed ?? 0)),
      ...Array.from({ length: PAD_AXES }, (_, index) => Math.min(Math.round((pad.axes[index] ?? 0) * 100), 127)),
    ]);
    return offer(Uint8Array.from(report));
  },
};
