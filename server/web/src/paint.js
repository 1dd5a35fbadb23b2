// What the browser draws for the game: its text, and the scenery.

const MEASURING_SIZE = 100;
const MAX_TEXT_SIDE = 4000;
/** A line that runs from the right starts with it. */
const RIGHT_TO_LEFT_MARK = "\u200f";

const textContext = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);
/** @type {string[]} */
const backdropLayers = [];
/** @type {HTMLCanvasElement | null} */
let backdrop = null;
let textSize = 0;

/** @param {number} size */
function setTextStyle(size) {
  if (size === textSize) return;
  textSize = size;
  const font = `800 ${size}px Nunito, sans-serif`;
  Object.assign(textContext, { font, fillStyle: "#fff", strokeStyle: "#fff", lineJoin: "round", textAlign: "left" });
}

/** Chinese and Japanese draw the same character differently. */
function followLanguageInText() {
  textContext.canvas.lang = language.tag;
  textSize = 0;
}

/** @param {string} text */
function setDirectionOf(text) {
  textContext.direction = text.startsWith(RIGHT_TO_LEFT_MARK) ? "rtl" : "ltr";
}

/**
 * White, with a clear border. Ahead of its pixels come its width, its height and its origin.
 * @type {(text: string, size: number, swell: number, shift: number) => Uint8Array}
 */
function drawText(text, size, swell, shift) {
  setTextStyle(size);
  setDirectionOf(text);
  const bounds = textContext.measureText(text);
  const margin = Math.ceil(swell) + 2;
  const left = Math.ceil(bounds.actualBoundingBoxLeft) + margin;
  const top = Math.ceil(bounds.actualBoundingBoxAscent) + margin;
  const width = Math.min(left + Math.ceil(bounds.actualBoundingBoxRight) + margin + 1, MAX_TEXT_SIDE);
  const height = Math.min(top + Math.ceil(bounds.actualBoundingBoxDescent) + margin, MAX_TEXT_SIDE);
  const sheet = textContext.canvas;
  if (width > sheet.width || height > sheet.height) {
    Object.assign(sheet, { width: Math.max(width, sheet.width), height: Math.max(height, sheet.height) });
    textSize = 0;
    setTextStyle(size);
    setDirectionOf(text);
  }
  textContext.clearRect(0, 0, width, height);
  textContext.fillText(text, left + shift, top);
  if (swell > 0) {
    textContext.lineWidth = 2 * swell;
    textContext.strokeText(text, left + shift, top);
  }
  const header = new Uint8Array(Int32Array.of(width, height, left, top).buffer);
  const drawn = new Uint8Array(header.length + 4 * width * height);
  drawn.set(header);
  drawn.set(textContext.getImageData(0, 0, width, height).data, header.length);
  return drawn;
}

/** @param {string} svg */
async function loadLayer(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @type {(layers: string[], width: number, height: number) => Promise<void>} */
async function paintBackdrop(layers, width, height) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  // Drawn once, by the processor: a graphics card would first compile a shader for each kind of shape.
  const context = sheet.getContext("2d", { willReadFrequently: true });
  // The game can be played without a layer that the browser will not draw.
  for (const layer of await Promise.allSettled(layers.map(loadLayer))) {
    if (layer.status === "fulfilled") context?.drawImage(layer.value, 0, 0);
  }
  backdrop = sheet;
}

const paintImports = {
  /** @param {number} text */
  measure_text(text) {
    setTextStyle(MEASURING_SIZE);
    return textContext.measureText(textAt(text)).width / MEASURING_SIZE;
  },
  /** @type {(text: number, size: number, swell: number, shift: number) => number} */
  draw_text: (text, size, swell, shift) => offer(drawText(textAt(text), size, swell, shift)),
  /** @param {number} svg */
  add_backdrop_layer: (svg) => backdropLayers.push(textAt(svg)),
  /** @type {(width: number, height: number) => Promise<void>} */
  begin_backdrop: (width, height) => paintBackdrop(backdropLayers.splice(0), width, height),
  is_backdrop_ready: () => backdrop !== null,
  /** @param {number} texture */
  upload_backdrop(texture) {
    if (backdrop === null) return;
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, backdrop);
    gl.bindTexture(gl.TEXTURE_2D, bound);
    // Safari frees a canvas's memory only when it is emptied.
    backdrop.width = 0;
    backdrop = null;
    uncover();
  },
};
