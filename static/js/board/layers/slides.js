/** Counters on their way along a path. The scene already has them at its end. */

import { between, centreOf, rounded } from "../geometry.js";
import { stampStack } from "./stacks.js";

/** @import { Point } from "../geometry.js" */
/** @import { Hex, Piece } from "../scene.js" */
/** @import { Stage } from "../stage.js" */

const MS_PER_HEX = 110;
const SHORTEST_MS = 200;
/** Under the pause between the enemy's moves, so that each ends before the next begins. */
const LONGEST_MS = 440;

export class Slides {
  /** @type {{pieces: Piece[], points: Point[], start: number, duration: number}[]} */
  #running = [];

  /** @param {Hex[]} hexes @param {Piece[]} pieces */
  start(hexes, pieces) {
    if (hexes.length < 2 || pieces.length === 0) return;
    const ids = pieces.map(({ id }) => id);
    const others = this.#current().filter((slide) => !slide.pieces.some((p) => ids.includes(p.id)));
    const duration = Math.min(LONGEST_MS, SHORTEST_MS + MS_PER_HEX * (hexes.length - 2));
    const points = rounded(hexes.map(centreOf), 2);
    this.#running = [...others, { pieces, points, start: performance.now(), duration }];
  }

  /** The ids of the pieces that have not yet arrived. */
  underWay() {
    this.#running = this.#current();
    return new Set(this.#running.flatMap(({ pieces }) => pieces.map(({ id }) => id)));
  }

  /** @param {Stage} stage */
  draw(stage) {
    for (const { pieces, points, start, duration } of this.#running) {
      const share = Math.min(1, (performance.now() - start) / duration);
      const along = share * (points.length - 1);
      const at = between(points[Math.floor(along)], points[Math.ceil(along)], along % 1);
      stampStack(stage, pieces, at);
    }
  }

  #current() {
    return this.#running.filter(({ start, duration }) => performance.now() < start + duration);
  }
}
