/** Where hexes lie in the world. A world unit is one CSS pixel at zoom 1; 0101 is the origin. */

import { columnOf, hexesBeside, hexId, neighbour, rowOf } from "./hexes.js";

/** @import { Hex, Hexside, MapData } from "./scene.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** From one hex's centre to the next. */
export const PITCH = 55;
/** From a hex's centre to its corners. */
export const RADIUS = PITCH / Math.sqrt(3);
export const COLUMN_WIDTH = RADIUS * 1.5;
export const ORIGIN = { x: 0, y: 0 };

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/** @param {Point} a @param {Point} b */
export function gap(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** @param {Point} a @param {Point} b @returns {Point} */
export function between(a, b, share = 0.5) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** @param {Point} from @param {Point} to */
export function bearing(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
export function stepFrom(from, angle, length) {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** @param {Hex} hex @returns {Point} */
export function centreOf(hex) {
  const column = columnOf(hex);
  return { x: (column - 1) * COLUMN_WIDTH, y: (rowOf(hex) - (column % 2 ? 1 : 0.5)) * PITCH };
}

/**
 * Where a vantage point's triangle stands, clear of the hex's roads and houses.
 * @param {Hex} hex
 */
export function summitOf(hex) {
  const { x, y } = centreOf(hex);
  return { x: x + 9, y: y - 16 };
}

/**
 * The hex under a point, which may be off the map.
 * @param {number} x @param {number} y
 */
export function cellAt(x, y) {
  const west = Math.floor(x / COLUMN_WIDTH) + 1;
  const drop = west % 2 ? 0 : 0.5;
  const level = y / PITCH;
  const westRow = Math.round(level - drop);
  const eastRow = Math.round(level - (0.5 - drop));
  const toWest = (x - (west - 1) * COLUMN_WIDTH) ** 2 + (y - (westRow + drop) * PITCH) ** 2;
  const toEast = (x - west * COLUMN_WIDTH) ** 2 + (y - (eastRow + 0.5 - drop) * PITCH) ** 2;
  const isWest = toWest <= toEast;
  return { column: isWest ? west : west + 1, row: (isWest ? westRow : eastRow) + 1 };
}

/** @param {Point} point @returns {Hex | null} */
export function hexAt(point) {
  const { column, row } = cellAt(point.x, point.y);
  return Math.min(column, row) >= 1 && Math.max(column, row) <= 99 ? hexId(column, row) : null;
}

/**
 * Clockwise from the north-west, so that corners n and n + 1 bound the side in direction n.
 * @param {Point} centre
 */
export function cornersAround(centre, radius = RADIUS) {
  return [0, 1, 2, 3, 4, 5].map((n) => stepFrom(centre, ((n - 2) * Math.PI) / 3, radius));
}

/** @param {Hexside} side @returns {{middle: Point, across: number, ends: Point[]}} */
export function lieOf(side) {
  const [a, b] = hexesBeside(side).map(centreOf);
  const middle = between(a, b);
  const across = bearing(a, b);
  const ends = [-1, 1].map((way) => stepFrom(middle, across + Math.PI / 2, (way * RADIUS) / 2));
  return { middle, across, ends };
}

/** @param {Point[]} points @returns {Box} */
export function boxAround(points, marginX = 0, marginY = marginX) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return {
    left: Math.min(...xs) - marginX,
    top: Math.min(...ys) - marginY,
    right: Math.max(...xs) + marginX,
    bottom: Math.max(...ys) + marginY,
  };
}

/** @param {Hex[]} hexes */
export function boxOfHexes(hexes) {
  return boxAround(hexes.map(centreOf), RADIUS, PITCH / 2);
}

/** @param {MapData} map @returns {Box} */
export function boxOfMap(map) {
  const right = (map.columns - 1) * COLUMN_WIDTH + RADIUS;
  return { left: -RADIUS, top: -PITCH / 2, right, bottom: map.rows * PITCH };
}

/** @param {Box} box @param {number} margin @returns {Box} */
export function grown({ left, top, right, bottom }, margin) {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** @param {Box} box @param {Point} point */
export function holds(box, { x, y }) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** @param {Box} a @param {Box} b @returns {number} The area that they share. */
export function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

/**
 * The closed loops that bound a set of hexes, holes included.
 * @param {Set<Hex>} hexes
 * @param {Iterable<Hex>} rim At least one hex on each loop, where those are known.
 */
export function outlineOf(hexes, rim = hexes) {
  const outline = new Path2D();
  const walked = new Set();
  for (const start of rim) {
    for (let startSide = 0; startSide < 6; startSide++) {
      if (hexes.has(neighbour(start, startSide) ?? "") || walked.has(start + startSide)) continue;
      let [hex, side] = [start, startSide];
      const first = cornersAround(centreOf(hex))[side];
      outline.moveTo(first.x, first.y);
      while (!walked.has(hex + side)) {
        walked.add(hex + side);
        const turn = (side + 1) % 6;
        const corner = cornersAround(centreOf(hex))[turn];
        outline.lineTo(corner.x, corner.y);
        const ahead = neighbour(hex, turn);
        [hex, side] = ahead && hexes.has(ahead) ? [ahead, (side + 5) % 6] : [hex, turn];
      }
      outline.closePath();
    }
  }
  return outline;
}

/**
 * Rounds a line by cutting its corners (Chaikin's method). Its ends stay put.
 * @param {Point[]} points @param {number} passes @returns {Point[]}
 */
export function rounded(points, passes) {
  if (passes === 0) return points;
  const cuts = points
    .slice(1)
    .flatMap((to, index) => [between(points[index], to, 0.25), between(points[index], to, 0.75)]);
  return rounded([points[0], ...cuts, points[points.length - 1]], passes - 1);
}
