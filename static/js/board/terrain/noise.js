/** Randomness that depends on position alone, so that neighbouring tiles agree on every tree. */

/** @param {number} a @param {number} b Both whole. @returns {number} From 0 up to 1. */
export function chance(a, b) {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 0x3779, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return (bits >>> 8) / 0x1000000;
}

/** @param {number} seed @returns {() => number} A repeatable run of chances. */
export function chances(seed) {
  let drawn = 0;
  return () => chance(seed, drawn++);
}

/**
 * Eases from 0 at `low` to 1 at `high`.
 * @param {number} low
 * @param {number} high
 * @param {number} value
 */
export function ramp(low, high, value) {
  if (value <= low) return 0;
  if (value >= high) return 1;
  const share = (value - low) / (high - low);
  return share * share * (3 - 2 * share);
}

/** @param {number} from @param {number} to @param {number} share */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/**
 * Smooth noise from -0.5 to 0.5, with bumps one unit apart.
 * @param {number} x
 * @param {number} y
 */
export function ripple(x, y) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ramp(0, 1, x - column);
  const upper = mix(chance(column, row), chance(column + 1, row), across);
  const lower = mix(chance(column, row + 1), chance(column + 1, row + 1), across);
  return mix(upper, lower, ramp(0, 1, y - row)) - 0.5;
}
