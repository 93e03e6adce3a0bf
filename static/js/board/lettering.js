/** Haloed text for the map. */

import { required } from "./pen.js";

/** @import { Sprite } from "./stage.js" */

/**
 * @typedef {object} Lettering
 * @property {string} face
 * @property {string} slant The start of a CSS font, such as "bold italic".
 * @property {number} size In CSS pixels.
 * @property {string} colour
 * @property {number} [tracking] Extra room after each letter.
 */

const ruler = required(new OffscreenCanvas(1, 1).getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();
const MOST_WIDTHS = 5000;

/** @param {string} text @param {string} font */
export function textWidth(text, font) {
  const key = `${font} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS) widths.clear();
    ruler.font = font;
    width = ruler.measureText(text).width;
    widths.set(key, width);
  }
  return width;
}

/**
 * @param {string} text @param {Lettering} lettering @param {string} halo
 * @returns {Sprite & {length: number}} With the length of the text itself.
 */
export function textSprite(text, { face, slant, size, colour, tracking = 0 }, halo, angle = 0) {
  const font = `${slant} ${size}px ${face}`;
  const length = textWidth(text, font) + tracking * text.length;
  const [along, up] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return {
    key: `text ${text} ${font} ${colour} ${tracking} ${halo} ${angle}`,
    length,
    width: length * along + size * 1.3 * up + 8,
    height: length * up + size * 1.3 * along + 8,
    paint(pen) {
      pen.rotate(angle);
      pen.font = font;
      pen.letterSpacing = `${tracking}px`;
      pen.textAlign = "center";
      pen.lineJoin = "round";
      pen.lineWidth = 3.4;
      pen.strokeStyle = `${halo}e6`;
      pen.fillStyle = colour;
      const baseline = Math.round(size * 0.32);
      pen.strokeText(text, tracking / 2, baseline);
      pen.fillText(text, tracking / 2, baseline);
    },
  };
}
