/**
 * The two layers that are computed pixel by pixel: the ground's colour, and its light and shade.
 */

import { channelsOf } from "../palette.js";
import { mix, ramp } from "./noise.js";
import { SPACING } from "./relief.js";
import { scratch } from "./scratch.js";

/** @import { Relief } from "./relief.js" */
/** @import { Sheet } from "./tile.js" */
/** @typedef {(pixels: Uint8ClampedArray, at: number, x: number, y: number) => void} Shader */

/** Device pixels to a computed pixel. Each divides a tile's side. */
const COARSENESSES = [12, 8, 6, 4, 3, 2];
const SUNLIGHT = [255, 255, 245];

/**
 * Washes are soft, so they are computed coarsely and stretched. One spare pixel all round
 * gives the stretching the same neighbours on both sides of a seam.
 * @param {Sheet} sheet
 * @param {number} grain The most world units that one computed pixel should cover.
 * @param {Shader} shade
 */
function wash({ pen, box, scale, pixels }, grain, shade) {
  const coarseness = COARSENESSES.find((size) => size <= grain * scale) ?? 1;
  const count = pixels / coarseness + 2;
  const step = coarseness / scale;
  const image = new ImageData(count, count);
  const data = image.data;
  for (let row = 0, at = 0; row < count; row++) {
    const y = box.top + (row - 0.5) * step;
    for (let column = 0; column < count; column++, at += 4) {
      shade(data, at, box.left + (column - 0.5) * step, y);
    }
  }
  const layer = scratch("wash", count);
  layer.putImageData(image, 0, 0);
  const side = count * step;
  pen.drawImage(layer.canvas, 0, 0, count, count, box.left - step, box.top - step, side, side);
}

/** @param {Sheet} sheet @param {Relief} relief */
export function paintGround(sheet, relief) {
  const { palette, detailed } = sheet;
  const [low, high, rough, soft, woods, forest] = [
    palette.low,
    palette.high,
    palette.rough,
    palette.soft,
    palette.woods,
    palette.forest,
  ].map(channelsOf);
  const edge = detailed ? 0.07 : 0.13;
  const strength = detailed ? 1 : 0.86;
  wash(sheet, detailed ? 4 : 6, (pixels, at, x, y) => {
    const upland = ramp(200, 520, relief.sample(relief.height, x, y));
    const broken = ramp(0.2, 0.7, relief.sample(relief.rough, x, y)) * 0.85 * strength;
    const wet = ramp(0.25, 0.7, relief.sample(relief.soft, x, y)) * 0.85;
    const wooded = ramp(0.5 - edge, 0.5 + edge, relief.sample(relief.woods, x, y)) * strength;
    const dense = wooded && wooded * ramp(0.38, 0.62, relief.sample(relief.forest, x, y));
    for (let channel = 0; channel < 3; channel++) {
      let value = mix(low[channel], high[channel], upland);
      value = mix(mix(value, rough[channel], broken), soft[channel], wet);
      pixels[at + channel] = mix(mix(value, woods[channel], wooded), forest[channel], dense);
    }
    pixels[at + 3] = 255;
  });
}

/**
 * Hillshade, laid over the trees too.
 * @param {Sheet} sheet
 * @param {Relief} relief
 */
export function paintLight(sheet, relief) {
  const shadow = channelsOf(sheet.palette.shadow);
  const depth = sheet.detailed ? 0.3 : 0.24;
  wash(sheet, SPACING, (pixels, at, x, y) => {
    const light = relief.sample(relief.light, x, y);
    const colour = light > 0 ? SUNLIGHT : shadow;
    pixels[at] = colour[0];
    pixels[at + 1] = colour[1];
    pixels[at + 2] = colour[2];
    pixels[at + 3] = 255 * (light > 0 ? light * 0.27 : -light * depth);
  });
}
