// Keeps one canvas pixel to one device pixel, even at a density such as 2.625.

import { element } from "./cover.js";

let fittedDensity = 0;

export function fitCanvas() {
  fittedDensity = devicePixelRatio;
  const room = element("main").getBoundingClientRect();
  const [width, height] = [room.width, room.height].map((side) => Math.max(1, Math.floor(side * devicePixelRatio + 0.01)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
  wasm_exports.resize(width, height);
}

/** A move to a monitor of another density fires no `resize`, so every frame looks. */
export function followDensity() {
  if (devicePixelRatio !== fittedDensity) fitCanvas();
}
