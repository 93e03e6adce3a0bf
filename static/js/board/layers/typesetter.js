/** Finds room for each name in turn. It measures in CSS pixels from the world's origin. */

import { boxAround, gap, overlap, stepFrom } from "../geometry.js";
import { textSprite } from "../lettering.js";
import { Crowd } from "./crowd.js";

/** @import { Box, Point } from "../geometry.js" */
/** @import { Lettering } from "../lettering.js" */
/** @import { Sprite } from "../stage.js" */
/** @typedef {{sprite: Sprite, at: Point}} Label */

/** Where a name may stand around its place, best first: below, above, beside, then the corners. */
const SEATS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
/** The share of a name that may be covered rather than take the next seat down the list. */
const PREFERENCE = 0.012;
/** The least distance between two names of one river. */
const REPEAT = 430;

export class Typesetter {
  /** @type {Label[]} In the world. */
  labels = [];
  #names = new Crowd();
  #obstacles = new Crowd();
  /** @type {Map<string, Point[]>} */
  #repeats = new Map();
  #zoom;
  #halo;
  #window;

  /** @param {number} zoom @param {string} halo @param {Box} window */
  constructor(zoom, halo, { left, top, right, bottom }) {
    this.#zoom = zoom;
    this.#halo = halo;
    this.#window = {
      left: left * zoom,
      top: top * zoom,
      right: right * zoom,
      bottom: bottom * zoom,
    };
  }

  /**
   * Keeps names off a square.
   * @param {Point} centre In the world.
   * @param {number} half
   */
  avoid(centre, half) {
    this.#obstacles.add(boxAround([this.#scaled(centre)], half));
  }

  /**
   * Sets a name in the clearest seat around a point. It never touches another name.
   * @param {string} text @param {Lettering} lettering
   * @param {Point} centre In the world.
   * @param {number[]} clearances How far it may stand off, nearest first.
   * @param {number} tolerance The share of it that may lie over counters before it is left out.
   */
  around(text, lettering, centre, clearances, tolerance) {
    const sprite = textSprite(text, lettering, this.#halo);
    const [halfWidth, halfHeight] = [sprite.length / 2 + 2, lettering.size / 2];
    const area = 4 * halfWidth * halfHeight;
    const { x, y } = this.#scaled(centre);
    let best = null;
    const seats = clearances.flatMap((clearance) => SEATS.map((seat) => [...seat, clearance]));
    for (const [rank, [across, down, clearance]] of seats.entries()) {
      const aside = down === 0 ? clearance + halfWidth : Math.max(0, halfWidth - clearance * 0.6);
      const at = { x: x + across * aside, y: y + down * (clearance + halfHeight) };
      const box = boxAround([at], halfWidth, halfHeight);
      if (this.#names.covering(box) > 0) continue;
      const hidden = this.#obstacles.covering(box) / area;
      const cost = hidden + this.#straddling(box, area) + rank * PREFERENCE;
      if (hidden <= tolerance && (!best || cost < best.cost)) best = { at, box, cost };
      if (best && best.cost < (rank + 1) * PREFERENCE) break;
    }
    if (best) this.#set(sprite, best.at, [boxAround([best.at], halfWidth + 1, halfHeight + 1)]);
  }

  /**
   * Sets a name at a slant beside a point, if the ground is wholly clear and it was not just said.
   * @param {string} text @param {Lettering} lettering
   * @param {Point} centre In the world.
   * @param {number} angle @param {number[]} offsets Distances from the point to try.
   */
  along(text, lettering, centre, angle, offsets) {
    const point = this.#scaled(centre);
    const earlier = this.#repeats.get(text) ?? [];
    if (earlier.some((other) => gap(other, point) < REPEAT)) return;
    const sprite = textSprite(text, lettering, this.#halo, angle);
    const half = lettering.size * 0.6;
    const count = Math.ceil(sprite.length / lettering.size);
    for (const offset of offsets) {
      const at = stepFrom(point, angle - Math.PI / 2, offset);
      const boxes = Array.from({ length: count }, (_, index) =>
        boxAround([stepFrom(at, angle, ((index + 0.5) / count - 0.5) * sprite.length)], half),
      );
      const isTaken = (/** @type {Box} */ box) =>
        this.#names.covering(box) + this.#obstacles.covering(box) > 0 ||
        overlap(box, this.#window) < 3.9 * half * half;
      if (boxes.some(isTaken)) continue;
      this.#repeats.set(text, [...earlier, point]);
      this.#set(sprite, at, boxes);
      return;
    }
  }

  /**
   * The share of a box that sticks out of the window.
   * @param {Box} box
   * @param {number} area
   */
  #straddling(box, area) {
    return Math.max(0, 1 - overlap(box, this.#window) / area);
  }

  /** @param {Point} point @returns {Point} */
  #scaled({ x, y }) {
    return { x: x * this.#zoom, y: y * this.#zoom };
  }

  /** @param {Sprite} sprite @param {Point} at @param {Box[]} boxes */
  #set(sprite, at, boxes) {
    for (const box of boxes) this.#names.add(box);
    this.labels.push({ sprite, at: { x: at.x / this.#zoom, y: at.y / this.#zoom } });
  }
}
