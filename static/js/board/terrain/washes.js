/** The two layers that are computed pixel by pixel: the ground's colour, and its light and shade. */

import { clamp } from "../geometry.js";
import { channelsOf } from "../palette.js";
import { required } from "../pen.js";
import { mix, ramp } from "./noise.js";

/** @import { Relief } from "./relief.js" */
/** @import { Sheet } from "./tile.js" */
/** @typedef {(pixels: Uint8ClampedArray, at: number, x: number, y: number) => void} Shader */

const CONTOUR_METRES = 20;

/**
 * Washes are soft, so close up they are computed coarsely and stretched. One spare pixel all
 * round gives the stretching the same neighbours on both sides of a seam.
 * @param {Sheet} sheet @param {Shader} shade
 */
function wash({ pen, box, scale, pixels }, shade) {
  const coarseness = clamp(Math.floor(scale), 1, 4);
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
  const layer = new OffscreenCanvas(count, count);
  required(layer.getContext("2d", { willReadFrequently: true })).putImageData(image, 0, 0);
  pen.drawImage(layer, box.left - step, box.top - step, count * step, count * step);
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
  const edge = detailed ? 0.04 : 0.13;
  const strength = detailed ? 1 : 0.86;
  wash(sheet, (pixels, at, x, y) => {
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

/** Hillshade and contours, laid over the trees too. @param {Sheet} sheet @param {Relief} relief */
export function paintLight(sheet, relief) {
  const shadow = channelsOf(sheet.palette.shadow);
  const hasContours = sheet.detailed && !relief.isFlat;
  const contourWidth = Math.max(0.8, 0.8 / sheet.zoom);
  const depth = sheet.detailed ? 0.27 : 0.22;

  /** How much of a contour line covers a point. @param {number} x @param {number} y */
  function contourAt(x, y) {
    const metres = relief.sample(relief.height, x, y);
    const off = Math.abs(metres - Math.round(metres / CONTOUR_METRES) * CONTOUR_METRES);
    if (off > 3) return 0;
    const east = relief.sample(relief.height, x + 1, y) - metres;
    const south = relief.sample(relief.height, x, y + 1) - metres;
    return 1 - ramp(0.1, contourWidth, off / (Math.sqrt(east * east + south * south) + 0.02));
  }

  wash(sheet, (pixels, at, x, y) => {
    const light = relief.sample(relief.light, x, y);
    const bright = Math.max(0, light) * 0.24;
    const dark = Math.max(0, -light) * depth + (hasContours ? contourAt(x, y) * 0.12 : 0);
    const darkShare = dark && dark / (dark + bright);
    pixels[at] = mix(255, shadow[0], darkShare);
    pixels[at + 1] = mix(255, shadow[1], darkShare);
    pixels[at + 2] = mix(245, shadow[2], darkShare);
    pixels[at + 3] = (dark + bright) * 255;
  });
}
