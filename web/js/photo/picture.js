// A picture as the browser decodes it, made small enough for a request, and drawn straight.

import { toBase64 } from "../api.js";
import { html } from "../dom.js";

/** The same limit as the engine's. */
const MOST_PIXELS = 70_000_000;
/** The engine sees no more in a larger picture. */
const PIXELS_TO_SEND = 2_600_000;
/** In base64, this much still fits into a request. */
const LARGEST_FILE = 1_500_000;
const QUALITIES = [0.92, 0.8, 0.5];
/** The pixels on a side of the straightened grid. */
const STRAIGHT_SIDE = 900;

/** @typedef {{ canvas: HTMLCanvasElement, base64: string }} Picture */

/**
 * It throws errors whose messages are for the user.
 * @param {Blob} file
 * @returns {Promise<Picture>}
 */
export async function loadPicture(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  // Loading finds the size. The pixels are decoded only when they are drawn.
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) throw new Error("The picture is damaged, or of a kind that this browser cannot show.");
  if (width * height > MOST_PIXELS) {
    throw new Error(`The picture has ${width} by ${height} pixels, which is over the limit of 70 million.`);
  }

  const scale = Math.min(1, Math.sqrt(PIXELS_TO_SEND / (width * height)));
  const [canvas, pen] = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  for (const quality of QUALITIES) {
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (jpeg && jpeg.size <= LARGEST_FILE) return { canvas, base64: toBase64(await jpeg.arrayBuffer()) };
  }
  throw new Error("The picture could not be made small enough. Crop it to the grid.");
}

/**
 * The grid alone, with each cell drawn as a square.
 * @param {HTMLCanvasElement} picture
 * @param {Point[][]} crossings
 */
export function straightened(picture, crossings) {
  const size = crossings.length - 1;
  const side = Math.round(STRAIGHT_SIDE / size);
  const [canvas, pen] = newCanvas(side * size, side * size);
  for (let cell = 0; cell < size * size; cell++) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const [[x, y], right, below] = [crossings[row][column], crossings[row][column + 1], crossings[row + 1][column]];
    const toPicture = new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);
    const square = new Path2D();
    square.rect(column * side, row * side, side, side);
    pen.save();
    pen.clip(square);
    pen.setTransform(new DOMMatrix().scale(side).translate(column, row).multiply(toPicture.inverse()));
    pen.drawImage(picture, 0, 0);
    pen.restore();
  }
  return canvas;
}

/**
 * It is white, for a picture that is partly transparent.
 * @param {number} width
 * @param {number} height
 */
function newCanvas(width, height) {
  const canvas = html("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser has no room to draw the picture.");
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  return /** @type {const} */ ([canvas, pen]);
}
