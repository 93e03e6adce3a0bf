/** The board's marks and ground as small elements, for the map key. */

import { required } from "./pen.js";

/** @import { Sprite } from "./stage.js" */

/** @param {Sprite} sprite @param {number} px The element's width and height in CSS pixels. */
export function swatch(sprite, px) {
  const canvas = document.createElement("canvas");
  const density = Math.max(2, devicePixelRatio);
  canvas.width = canvas.height = Math.round(px * density);
  canvas.style.width = canvas.style.height = `${px}px`;
  canvas.setAttribute("aria-hidden", "true");
  const unit = Math.min(1.2, px / Math.max(sprite.width, sprite.height)) * density;
  const pen = required(canvas.getContext("2d"));
  pen.setTransform(unit, 0, 0, unit, canvas.width / 2, canvas.height / 2);
  sprite.paint(pen);
  return canvas;
}
