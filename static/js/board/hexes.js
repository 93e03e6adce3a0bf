/** Hex ids and adjacency. Hexes are flat-topped, and even columns sit half a hex lower. */

/** @import { Hex, Hexside } from "./scene.js" */

/** Column and row steps to each neighbour, clockwise from the north, from an odd column. */
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
];

// Ids are made and read hundreds of thousands of times as a large map opens.
const TWO_DIGITS = Array.from({ length: 100 }, (_, number) => String(number).padStart(2, "0"));
const ZERO = "0".charCodeAt(0);

/** @param {number} column @param {number} row @returns {Hex} */
export function hexId(column, row) {
  return (TWO_DIGITS[column] ?? String(column)) + (TWO_DIGITS[row] ?? String(row));
}

/** @param {Hex} hex */
export function columnOf(hex) {
  return (hex.charCodeAt(0) - ZERO) * 10 + hex.charCodeAt(1) - ZERO;
}

/** @param {Hex} hex */
export function rowOf(hex) {
  return (hex.charCodeAt(2) - ZERO) * 10 + hex.charCodeAt(3) - ZERO;
}

/**
 * @param {Hex} hex
 * @param {number} direction 0 to 5, clockwise from the north.
 * @returns {Hex | null} Null where no id exists, as north of row 01.
 */
export function neighbour(hex, direction) {
  const [across, down] = STEPS[direction];
  const column = columnOf(hex) + across;
  const row = rowOf(hex) + down + (across !== 0 && columnOf(hex) % 2 === 0 ? 1 : 0);
  return Math.min(column, row) >= 1 && Math.max(column, row) <= 99 ? hexId(column, row) : null;
}

/** @param {Hex} hex @returns {Hex[]} Clockwise from the north. They may lie off a small map. */
export function neighbours(hex) {
  return STEPS.flatMap((_, direction) => neighbour(hex, direction) ?? []);
}

/** @param {Hex} a @param {Hex} b @returns {Hexside} */
export function hexside(a, b) {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

/** @param {Hexside} side @returns {[Hex, Hex]} */
export function hexesBeside(side) {
  return [side.slice(0, 4), side.slice(5)];
}

/** @param {Hex} a @param {Hex} b @returns {number} In hexes. */
export function distance(a, b) {
  const level = (/** @type {Hex} */ hex) => rowOf(hex) + (columnOf(hex) % 2 === 0 ? 0.5 : 0);
  const across = Math.abs(columnOf(a) - columnOf(b));
  return across + Math.max(0, Math.abs(level(a) - level(b)) - across / 2);
}

/** @param {Hex} northWest @param {Hex} southEast @returns {Hex[]} Both corners included. */
export function hexesBetween(northWest, southEast) {
  const hexes = [];
  for (let row = rowOf(northWest); row <= rowOf(southEast); row++) {
    for (let column = columnOf(northWest); column <= columnOf(southEast); column++) {
      hexes.push(hexId(column, row));
    }
  }
  return hexes;
}
