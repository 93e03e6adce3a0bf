/** Brief animations that draw the eye: a pulse on a hex, shell bursts, and the trail of a move. */

import { bearing, centreOf, gap, RADIUS, rounded, stepFrom } from "../geometry.js";
import { AMBER, INK, PAPER, RED } from "../palette.js";
import { disc, fill, line, placed, polygon, stroke } from "../pen.js";

/** @import { Point } from "../geometry.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Hex, Side } from "../scene.js" */
/** @import { Stage } from "../stage.js" */
/** @typedef {(pen: Pen, progress: number, weight: number) => void} Painter */
/** @typedef {{start: number, duration: number, paint: Painter}} Effect */

const PING_MS = 900;
const BURSTS_MS = 850;
const SHELLS = 5;
const TRACE_MS = 2200;
/** For those who ask for less motion, an effect holds still at this point and then goes. */
const STILL = 0.4;
const TRAILS = { us: "#5d7018", german: "#39474f" };
const ARROWHEAD = new Path2D("M-8-8L7 0L-8 8L-5 0z");

/** @param {Point} centre @returns {Painter} */
function pulse({ x, y }) {
  return (pen, progress, weight) => {
    const ring = disc(x, y, RADIUS * weight * (0.6 + Math.sqrt(progress)));
    pen.globalAlpha = 1 - progress ** 2;
    stroke(pen, ring, INK, 6.5 * weight);
    stroke(pen, ring, AMBER, 4 * weight);
  };
}

/** Shells land one after another: each is a flash, and then smoke. @param {Point} centre @returns {Painter} */
function bursts(centre) {
  return (pen, progress, weight) => {
    for (let shell = 0; shell < SHELLS; shell++) {
      const age = progress * 2 - shell / SHELLS;
      if (age < 0 || age > 1) continue;
      const at = stepFrom(centre, shell * 2.4, shell ? 17 : 0);
      const size = (8 + 12 * Math.sqrt(age)) * weight;
      const rays = Array.from({ length: 14 }, (_, ray) =>
        stepFrom(at, shell + (ray * Math.PI) / 7, ray % 2 ? size * 0.5 : size),
      );
      pen.globalAlpha = 0.6 * (1 - age);
      fill(pen, disc(at.x, at.y, size), INK);
      pen.globalAlpha = Math.max(0, 1 - (age * 1.3) ** 2);
      stroke(pen, polygon(rays), RED, 2 * weight);
      fill(pen, polygon(rays), "#ffe08a");
    }
  };
}

/** @param {Point[]} points @param {string} colour @returns {Painter} */
function trail(points, colour) {
  return (pen, progress, weight) => {
    const drawn = points.slice(0, 2 + Math.floor((progress / 0.25) * points.length));
    const [before, tip] = drawn.slice(-2);
    const route = line(drawn);
    pen.globalAlpha = Math.min(1, (1 - progress) * 2);
    stroke(pen, route, PAPER, 7.5 * weight);
    stroke(pen, route, colour, 4.5 * weight);
    placed(pen, tip, bearing(before, tip), () => {
      pen.scale(weight, weight);
      stroke(pen, ARROWHEAD, PAPER, 3);
      fill(pen, ARROWHEAD, colour);
    });
  };
}

export class Effects {
  /** @type {Effect[]} */
  #running = [];
  #calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {Hex} hex */
  ping(hex) {
    this.#start(PING_MS, pulse(centreOf(hex)));
  }

  /** Whether the player has asked for less motion. */
  get isCalm() {
    return this.#calm.matches;
  }

  /** @param {Hex} hex */
  shell(hex) {
    if (this.isCalm) this.ping(hex);
    else this.#start(BURSTS_MS, bursts(centreOf(hex)));
  }

  /** @param {Hex[]} hexes @param {Side} side */
  trace(hexes, side) {
    if (hexes.length < 2) return;
    // Stopping short leaves the arrowhead off the counter that has just arrived.
    const end = centreOf(hexes[hexes.length - 1]);
    const points = rounded(hexes.map(centreOf), 4);
    while (points.length > 2 && gap(points[points.length - 1], end) < RADIUS * 0.8) points.pop();
    this.#start(TRACE_MS, trail(points, TRAILS[side]));
  }

  /**
   * @param {Stage} stage
   * @returns {number | null} Milliseconds until the picture next changes, or null if it is done.
   */
  draw(stage) {
    const now = this.#dropFinished();
    if (this.#running.length === 0) return null;
    const { isCalm } = this;
    for (const { start, duration, paint } of this.#running) {
      stage.inWorld((pen) => paint(pen, isCalm ? STILL : (now - start) / duration, stage.weight));
    }
    if (!isCalm) return 0;
    return Math.min(...this.#running.map(({ start, duration }) => start + duration - now));
  }

  /** @param {number} duration @param {Painter} paint */
  #start(duration, paint) {
    // A hidden tab draws no frames, so finished effects are dropped here too.
    const start = this.#dropFinished();
    this.#running.push({ start, duration, paint });
  }

  /** @returns {number} The time now. */
  #dropFinished() {
    const now = performance.now();
    this.#running = this.#running.filter(({ start, duration }) => now < start + duration);
    return now;
  }
}
