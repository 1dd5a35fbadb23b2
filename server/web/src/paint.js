// What the browser draws for the game: its text, its pictures and the scenery. Each is kept here, under a
// number, on its way to the graphics card.

const MEASURING_SIZE = 100;
/** Pictures share sheets of this many pixels a side. A larger one, such as a backdrop, has its own. */
const SHEET_SIDE = 1200;
const BEFORE_AN_ID = /\sid=["']|href=["']#|url\(["']?#/g;
const MAX_TEXT_SIDE = 4000;
/** A line that runs from the right starts with it. */
const RIGHT_TO_LEFT_MARK = "\u200f";

const textContext = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);
/** @type {string[]} */
const addedLayers = [];
/** One that is still being drawn is null. @type {Map<number, ImageData | HTMLCanvasElement | null>} */
const images = new Map();
/** @typedef {{ number: number, layers: string[], x: number, y: number, width: number, height: number }} WantedImage */
/** This frame's. @type {WantedImage[]} */
const wantedImages = [];
let lastImageNumber = 0;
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

/** @param {ImageData | HTMLCanvasElement | null} image */
function keepImage(image) {
  images.set(++lastImageNumber, image);
  return lastImageNumber;
}

/** @param {ImageData} image */
function hasColours({ data }) {
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] > 127 && Math.min(data[at], data[at + 1], data[at + 2]) < 200) return true;
  }
  return false;
}

/**
 * White, with a clear border. `draw_text` in `glue.rs` says what it returns.
 * @type {(text: string, size: number, swell: number, shift: number, mayHaveColours: boolean) => Int32Array}
 */
function drawText(text, size, swell, shift, mayHaveColours) {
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
  const image = textContext.getImageData(0, 0, width, height);
  return Int32Array.of(width, height, left, top, Number(mayHaveColours && hasColours(image)), keepImage(image));
}

/** It is drawn on once, by the processor: a graphics card would first compile a shader for each kind of shape.
 * @type {(width: number, height: number) => { sheet: HTMLCanvasElement, context: CanvasRenderingContext2D | null }} */
function newSheet(width, height) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  return { sheet, context: sheet.getContext("2d", { willReadFrequently: true }) };
}

/** @type {(side: number, radius: number, hole: number) => number} */
function drawRing(side, radius, hole) {
  const { sheet, context } = newSheet(side, side);
  if (context) context.fillStyle = "#fff";
  for (const edge of [radius, hole]) context?.arc(side / 2, side / 2, edge, 0, 2 * Math.PI);
  context?.fill("evenodd");
  return keepImage(sheet);
}

/** Each SVG takes a browser milliseconds to open, so all of a frame's pictures are drawn as one.
 * @param {WantedImage[]} batch */
async function drawBatch(batch) {
  const width = Math.max(...batch.map((one) => one.x + one.width));
  const height = Math.max(...batch.map((one) => one.y + one.height));
  const parts = batch.flatMap(({ number, layers, x, y }) => {
    // Their ids are their own.
    const renamed = layers.map((svg, layer) => svg.replace(BEFORE_AN_ID, `$&i${number}-${layer}-`));
    return [`<g transform="translate(${x} ${y})">`, ...renamed, "</g>"];
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.join("")}</svg>`;
  const [picture, { sheet, context }] = [new Image(), newSheet(width, height)];
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // The game can be played without what the browser will not draw.
  await picture.decode().then(() => context?.drawImage(picture, 0, 0), console.warn);
  const cutter = batch.length > 1 ? context : null;
  for (const one of batch.filter(({ number }) => images.has(number))) {
    images.set(one.number, cutter?.getImageData(one.x, one.y, one.width, one.height) ?? sheet);
  }
  if (cutter) sheet.width = 0;
  wake();
}

/** Lays them out in rows, on as many sheets as that takes. */
function drawWantedImages() {
  /** @type {WantedImage[]} */
  let batch = [];
  let [x, y, rowHeight] = [0, 0, 0];
  for (const wanted of wantedImages.splice(0).sort((one, other) => one.height - other.height)) {
    if (x + wanted.width > SHEET_SIDE) [x, y] = [0, y + rowHeight];
    if (y + wanted.height > SHEET_SIDE) {
      drawBatch(batch);
      [batch, x, y] = [[], 0, 0];
    }
    batch.push({ ...wanted, x, y });
    [x, rowHeight] = [x + wanted.width, wanted.height];
  }
  drawBatch(batch);
}

const paintImports = {
  /** @param {number} text */
  measure_text(text) {
    setTextStyle(MEASURING_SIZE);
    return textContext.measureText(textAt(text)).width / MEASURING_SIZE;
  },
  /** @type {(text: number, size: number, swell: number, shift: number, mayHaveColours: number) => number} */
  draw_text(text, size, swell, shift, mayHaveColours) {
    return offer(new Uint8Array(drawText(textAt(text), size, swell, shift, Boolean(mayHaveColours)).buffer));
  },
  draw_ring: drawRing,
  /** @param {number} svg */
  add_layer: (svg) => addedLayers.push(textAt(svg)),
  /** @type {(width: number, height: number) => number} */
  draw_layers(width, height) {
    const number = keepImage(null);
    const wanted = { number, layers: addedLayers.splice(0), x: 0, y: 0, width, height };
    if (Math.max(width, height) > SHEET_SIDE) drawBatch([wanted]);
    else if (wantedImages.push(wanted) === 1) queueMicrotask(drawWantedImages);
    return number;
  },
  /** @param {number} number */
  is_image_ready: (number) => Boolean(images.get(number)),
  /** @type {(number: number, texture: number, x: number, y: number) => void} */
  upload_image(number, texture, x, y) {
    const [image, bound] = [images.get(number), gl.getParameter(gl.TEXTURE_BINDING_2D)];
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    if (image) gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  },
  /** @param {number} number */
  drop_image(number) {
    const image = images.get(number);
    // Safari frees a canvas's memory only when it is emptied.
    if (image instanceof HTMLCanvasElement) image.width = 0;
    images.delete(number);
  },
};
