// The browser decodes and shrinks pictures: it does so in the background, and the game's memory would never shrink again.

/** As in the game's `photo` module. */
export const MOST_PIXELS = 128_000_000;
const KEPT_PIXELS = 1024 * 768;
const PIXEL_ART_SIDE = 160;
const JPEG_QUALITY = 0.85;
const PAPER = "#f7f0e0";

/**
 * It has read only the header, and gives nothing if that is no picture's.
 * @param {File} file
 * @returns {Promise<HTMLImageElement | undefined>}
 */
export async function loadPicture(file) {
  const picture = new Image();
  const isPicture = await new Promise((resolve) => {
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
    picture.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(picture.src);
  return isPicture ? picture : undefined;
}

/**
 * @param {HTMLImageElement | ImageBitmap} picture
 * @param {number} mostPixels
 * @returns {CanvasRenderingContext2D}
 */
function drawnWithin(picture, mostPixels) {
  const scale = Math.min(1, Math.sqrt(mostPixels / (picture.width * picture.height)));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no memory for a canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return context;
}

/**
 * An image element shows what it can of a file that is cut short, and does not complain.
 * @param {File} file
 * @returns {Promise<boolean>}
 */
async function isDamaged(file) {
  const decoded = await createImageBitmap(file).catch(() => undefined);
  decoded?.close();
  return !decoded;
}

/**
 * The JPEG to keep, unless the file is damaged.
 * @param {HTMLImageElement} picture Not an ImageBitmap, in which iOS 15 ignores a photo's orientation.
 * @param {File} file
 * @returns {Promise<Blob | null>}
 */
export async function smallCopy(picture, file) {
  const context = drawnWithin(picture, KEPT_PIXELS);
  const { width, height } = context.canvas;
  const isBottomBlank = context.getImageData(0, height - 1, width, 1).data.every((byte) => byte === 0);
  if (isBottomBlank && (await isDamaged(file))) return null;
  // JPEG has no transparency.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = PAPER;
  context.fillRect(0, 0, width, height);
  // The game enlarges pixel art, and every blemish with it.
  const quality = Math.max(width, height) <= PIXEL_ART_SIDE ? 1 : JPEG_QUALITY;
  return new Promise((resolve) => context.canvas.toBlob(resolve, "image/jpeg", quality));
}

/**
 * The width and then the pixels.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} mostPixels
 * @returns {Promise<Uint8Array>}
 */
async function pixelsOf(bytes, mostPixels) {
  const picture = await createImageBitmap(new Blob([bytes]));
  const context = drawnWithin(picture, mostPixels);
  picture.close();
  const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const answer = new Uint8Array(Uint32Array.BYTES_PER_ELEMENT + data.length);
  new DataView(answer.buffer).setUint32(0, width);
  answer.set(data, Uint32Array.BYTES_PER_ELEMENT);
  return answer;
}

/** @type {Map<string, { answer?: Uint8Array }>} By ticket. */
const decodings = new Map();
let lastTicket = 0;

/**
 * @param {string} mostPixels
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {string} The ticket to ask for it by.
 */
export function decode(mostPixels, bytes) {
  /** @type {{ answer?: Uint8Array }} */
  const decoding = {};
  pixelsOf(bytes, Number(mostPixels))
    .catch(() => new Uint8Array())
    .then((answer) => (decoding.answer = answer));
  const ticket = String(++lastTicket);
  decodings.set(ticket, decoding);
  return ticket;
}

/**
 * @param {string} ticket
 * @returns {Uint8Array | undefined} Nothing until it is done.
 */
export function decoded(ticket) {
  return decodings.get(ticket)?.answer;
}

/** @param {string} ticket */
export function forgetDecoded(ticket) {
  decodings.delete(ticket);
}
