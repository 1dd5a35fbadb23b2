// The canvas: its size, its notches, full screen, and the loop that draws on it.

/** A sharper picture than this costs a phone more than it shows. */
const MAX_PIXEL_RATIO = 2;
/** A context that is lost this soon after loading would only be lost again. */
const SHORTEST_LIFE_MS = 10_000;
/** How long a game at rest goes undrawn, if nothing wakes it. */
const REST_MS = 1000;

const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

let restsUntilMs = 0;
let pixelRatio = 1;
let insets = [0, 0, 0, 0];
let isTouched = matchMedia("(pointer: coarse)").matches;
let hasResized = false;
let wantedTextZoom = 1;

function wake() {
  restsUntilMs = 0;
}

function fitCanvas() {
  pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element("safe-area"));
  insets = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(parseFloat);
  wantedTextZoom = element("text-size").offsetWidth / 16;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * pixelRatio) || 1);
  // Setting either waits for the graphics card, even if it is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** @param {GameExports} game */
function runFrame(game) {
  if (hasResized) {
    hasResized = false;
    fitCanvas();
    game.resize(canvas.width, canvas.height);
  }
  game.frame();
}

function animate() {
  if (hasResized || performance.now() >= restsUntilMs) enterGame(runFrame);
  if (!hasStopped) requestAnimationFrame(animate);
}

/** Phones take the context away from a page in the background. The seat outlasts a reload. */
function recoverContext() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", recoverContext, { once: true });
    return;
  }
  fail(word("page-graphics-lost"));
  if (performance.now() > SHORTEST_LIFE_MS) location.reload();
}

/** In place of miniquad's own, which would take over pasting, F5 and the page's fields. */
const miniquadOverrides = {
  init_webgl() {},
  setup_canvas_size: fitCanvas,
  dpi_scale: () => pixelRatio,
  now: () => performance.now() / 1000,
  sapp_set_cursor_grab() {},
  run_animation_loop() {
    const noteResize = () => (hasResized = true);
    for (const box of [canvas, element("text-size")]) new ResizeObserver(noteResize).observe(box);
    // Turning a phone right round moves its notch, and changes no size.
    for (const change of ["resize", "orientationchange"]) addEventListener(change, noteResize);
    canvas.addEventListener("webglcontextlost", recoverContext);
    for (const type of ["pointerdown", "pointermove", "keydown", "input", "click", "focusin", "popstate", "drop"]) {
      addEventListener(type, wake, { capture: true });
    }
    listenForInput();
    requestAnimationFrame(animate);
  },
};

const surfaceImports = {
  pixel_ratio: () => pixelRatio,
  /** @param {number} side */
  inset_px: (side) => insets[side] * pixelRatio,
  is_touched: () => isTouched,
  wants_more_contrast: () => moreContrast.matches,
  wants_less_motion: () => lessMotion.matches,
  wanted_text_zoom: () => wantedTextZoom,
  // A gamepad has no events, and is heard only in frames.
  rest: () => (restsUntilMs = hasHadAGamepad ? 0 : performance.now() + REST_MS),
  can_go_full_screen: () => Boolean(document.fullscreenEnabled),
  is_full_screen: () => Boolean(document.fullscreenElement),
  /** @param {number} isOn */
  set_full_screen(isOn) {
    // A refusal leaves the setting as it was.
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  },
};
