/** Melts the map's per-hex facts into smooth fields, so that hills and woods lose the grid. */

import { boxOfMap, cellAt, clamp, grown, PITCH } from "../geometry.js";
import { columnOf, rowOf } from "../hexes.js";
import { chance, mix, ripple } from "./noise.js";

/** @import { MapData } from "../scene.js" */
/** @import { Stretch } from "./rivers.js" */

/** World units between samples. */
export const SPACING = 9;
const FLAT_MAP_METRES = 410;
const VALLEY_METRES = 110;

/** Samples on a square grid over the whole map. The cover fields are cut at one half. */
export class Relief {
  /** @param {MapData} map @param {Stretch[]} rivers */
  constructor(map, rivers) {
    const box = grown(boxOfMap(map), SPACING * 2);
    this.left = box.left;
    this.top = box.top;
    this.columns = Math.ceil((box.right - box.left) / SPACING) + 1;
    this.rows = Math.ceil((box.bottom - box.top) / SPACING) + 1;
    this.isFlat = map.elevation.length === 0;

    const owners = this.#owners(map);
    const letters = [...map.terrain.join("")];
    const soft = letters.map(() => 0);
    for (const hex of map.soft) soft[(rowOf(hex) - 1) * map.columns + columnOf(hex) - 1] = 1;
    /** @param {number[]} byHex @param {number} radius */
    const melt = (byHex, radius) => {
      const field = new Float32Array(owners.length);
      for (let index = 0; index < field.length; index++) field[index] = byHex[owners[index]];
      return this.#blur(field, radius);
    };
    const cover = (/** @type {string} */ kinds) =>
      melt(
        letters.map((letter) => Number(kinds.includes(letter))),
        1,
      );

    this.height = melt(this.isFlat ? letters.map(() => FLAT_MAP_METRES) : map.elevation.flat(), 2);
    this.woods = cover("wf");
    this.forest = cover("f");
    this.rough = cover("r");
    this.soft = melt(soft, 1);
    this.#carve(rivers);
    this.#roughen();
    this.light = this.#lightFromNorthWest();
  }

  /** @param {Float32Array} field @param {number} x @param {number} y */
  sample(field, x, y) {
    const across = clamp((x - this.left) / SPACING, 0, this.columns - 1.001);
    const down = clamp((y - this.top) / SPACING, 0, this.rows - 1.001);
    const above = Math.floor(down) * this.columns + Math.floor(across);
    const below = above + this.columns;
    const share = across - Math.floor(across);
    const upper = mix(field[above], field[above + 1], share);
    return mix(upper, mix(field[below], field[below + 1], share), down - Math.floor(down));
  }

  /** Which hex each sample lies in, counted along the rows. @param {MapData} map */
  #owners(map) {
    const owners = new Uint16Array(this.columns * this.rows);
    for (let down = 0, index = 0; down < this.rows; down++) {
      for (let across = 0; across < this.columns; across++) {
        const { column, row } = cellAt(this.left + across * SPACING, this.top + down * SPACING);
        owners[index++] =
          (clamp(row, 1, map.rows) - 1) * map.columns + clamp(column, 1, map.columns) - 1;
      }
    }
    return owners;
  }

  /**
   * Three box blurs each way come close to a Gaussian one.
   * @param {Float32Array} field @param {number} radius In samples.
   */
  #blur(field, radius) {
    const turned = new Float32Array(field.length);
    for (let pass = 0; pass < 3; pass++) {
      blurRowsIntoColumns(field, turned, this.columns, radius);
      blurRowsIntoColumns(turned, field, this.rows, radius);
    }
    return field;
  }

  /** A hex's mean height hides the valley along its side. @param {Stretch[]} rivers */
  #carve(rivers) {
    const beds = new Float32Array(this.height.length);
    for (const { points, width } of rivers) {
      for (const { x, y } of points) {
        const row = Math.round((y - this.top) / SPACING);
        const index = row * this.columns + Math.round((x - this.left) / SPACING);
        beds[index] = Math.min(1.5, 0.7 + width / 7);
        this.woods[index] = Math.min(this.woods[index], 0.25);
      }
    }
    this.#blur(beds, 2);
    for (let index = 0; index < beds.length; index++) {
      this.height[index] -= beds[index] * VALLEY_METRES;
    }
  }

  #roughen() {
    const { height, woods, forest, rough, soft } = this;
    for (let down = 0, index = 0; down < this.rows; down++) {
      for (let across = 0; across < this.columns; across++, index++) {
        const x = (across * SPACING) / PITCH;
        const y = (down * SPACING) / PITCH;
        const fringe = 0.56 * ripple(x * 2.3, y * 2.3) + 0.2 * (chance(across, down) - 0.5);
        const knolls = (3 + 12 * rough[index]) * fringe;
        height[index] += 9 * ripple(x * 1.2, y * 1.2) + knolls;
        woods[index] += fringe * 0.95 + 0.04;
        forest[index] += fringe * 0.85;
        rough[index] += fringe * 0.5;
        soft[index] += fringe * 0.5;
      }
    }
  }

  /** From -1, in deep shade, to 1, facing the sun. */
  #lightFromNorthWest() {
    const light = new Float32Array(this.height.length);
    const diagonal = this.columns + 1;
    for (let index = diagonal; index < light.length - diagonal; index++) {
      light[index] = Math.tanh(
        (this.height[index + diagonal] - this.height[index - diagonal]) / 23,
      );
    }
    return light;
  }
}

/**
 * Writing the result transposed lets the same loop blur the other way next.
 * @param {Float32Array} source @param {Float32Array} target
 * @param {number} width @param {number} radius
 */
function blurRowsIntoColumns(source, target, width, radius) {
  const rows = source.length / width;
  const share = 1 / (2 * radius + 1);
  for (let row = 0; row < rows; row++) {
    const first = row * width;
    const last = first + width - 1;
    let sum = 0;
    for (let offset = -radius; offset <= radius; offset++)
      sum += source[first + Math.max(0, offset)];
    for (let at = first, out = row; at <= last; at++, out += rows) {
      target[out] = sum * share;
      sum += source[Math.min(last, at + radius + 1)] - source[Math.max(first, at - radius)];
    }
  }
}
