/** Remembers which parts of the map are taken, so that names can find room. */

import { overlap } from "../geometry.js";

/** @import { Box } from "../geometry.js" */

const BUCKET = 96;

export class Crowd {
  /** @type {Map<number, Box[]>} */
  #buckets = new Map();

  /** @param {Box} box */
  add(box) {
    for (const key of bucketsUnder(box)) {
      const bucket = this.#buckets.get(key);
      if (bucket) bucket.push(box);
      else this.#buckets.set(key, [box]);
    }
  }

  /** @param {Box} box @returns {number} How much of its area is taken. */
  covering(box) {
    const met = new Set();
    let area = 0;
    for (const key of bucketsUnder(box)) {
      for (const other of this.#buckets.get(key) ?? []) {
        const shared = overlap(box, other);
        if (shared === 0 || met.has(other)) continue;
        met.add(other);
        area += shared;
      }
    }
    return area;
  }
}

/** @param {Box} box */
function bucketsUnder({ left, top, right, bottom }) {
  const keys = [];
  for (let row = Math.floor(top / BUCKET); row * BUCKET <= bottom; row++) {
    for (let column = Math.floor(left / BUCKET); column * BUCKET <= right; column++) {
      keys.push(row * 1000 + column);
    }
  }
  return keys;
}
