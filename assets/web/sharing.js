// Hands a result to the system's share sheet, as words or as a picture.

import { copy, download } from "./exchange.js";
import { deliver } from "./frames.js";

const PICTURE_NAME = "fangge.png";
/** A picture is shrunk by a whole factor, which keeps its pixels even, until its long side is no more than this. */
const LONGEST_SIDE = 1600;

/** @param {Error} error */
const wasCancelled = (error) => error.name === "AbortError";

export function hasShareSheet() {
  return "share" in navigator;
}

/** @param {string} text */
export function shareText(text) {
  navigator.share({ text }).catch((error) => (wasCancelled(error) ? undefined : copy(text)));
}

/**
 * Shares what the frame in progress paints, or downloads it where files cannot be shared.
 * @param {string} text
 */
export function sharePicture(text) {
  // By then the frame is painted, and the browser has neither cleared it nor ended the player's gesture.
  queueMicrotask(() => {
    const bytes = photograph();
    const data = { text, files: [new File([bytes], PICTURE_NAME, { type: "image/png" })] };
    if (!navigator.canShare?.(data)) return download(PICTURE_NAME, bytes, "image/png");
    navigator.share(data).catch((error) => wasCancelled(error) || deliver("no-share"));
  });
}

/** The canvas as a PNG file. Safari would not let a share follow the wait for `toBlob`. */
function photograph() {
  const shrink = Math.ceil(Math.max(canvas.width, canvas.height) / LONGEST_SIDE);
  const picture = document.createElement("canvas");
  picture.width = Math.round(canvas.width / shrink);
  picture.height = Math.round(canvas.height / shrink);
  picture.getContext("2d")?.drawImage(canvas, 0, 0, picture.width, picture.height);
  const base64 = picture.toDataURL("image/png").split(",")[1];
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
