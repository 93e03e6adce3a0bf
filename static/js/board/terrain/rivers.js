/** Turns chains of hexsides into winding rivers, and paints them. */

import { boxAround, gap, holds, lieOf, overlap, rounded } from "../geometry.js";
import { emphasis, line, stroke } from "../pen.js";
import { mix, ripple } from "./noise.js";

/** @import { Box, Point } from "../geometry.js" */
/** @import { Hexside, MapData, RiverKind } from "../scene.js" */
/** @import { Sheet } from "./tile.js" */
/** @typedef {{points: Point[], width: number, box: Box}} Stretch A short run of even width. */

/** @type {Record<RiverKind, number>} */
const WIDTHS = { stream: 1.9, river: 4.8, major: 8.5 };
const POINTS_PER_STRETCH = 6;
/** Rounding pulls a river this far, at most, from the corner where a tributary meets it. */
const CONFLUENCE = 10;

/** The hex corners along a chain of hexsides. @param {Hexside[]} hexsides */
function cornersAlong(hexsides) {
  const sides = hexsides.map((side) => lieOf(side).ends);
  const [first, second] = sides[0];
  const corners = [sides[1]?.some((end) => gap(end, first) < 1) ? second : first];
  for (const [a, b] of sides) {
    const last = corners[corners.length - 1];
    corners.push(gap(a, last) < gap(b, last) ? b : a);
  }
  return corners;
}

/** @param {Point} point @returns {Point} */
function meander({ x, y }) {
  return { x: x + 4 * ripple(x / 16, y / 16), y: y + 4 * ripple(x / 16 + 50, y / 16) };
}

/** @param {MapData["rivers"][number]} river @returns {Stretch[]} */
function stretchesOf({ kind, hexsides }) {
  const course = rounded(cornersAlong(hexsides), 3).map(meander);
  const stretches = [];
  for (let start = 0; start < course.length - 1; start += POINTS_PER_STRETCH) {
    const points = course.slice(start, start + POINTS_PER_STRETCH + 1);
    const width = WIDTHS[kind] * mix(0.6, 1, Math.min(1, start / 18));
    stretches.push({ points, width, box: boxAround(points, CONFLUENCE * 2) });
  }
  return stretches;
}

/** @param {MapData} map @returns {Stretch[]} */
export function traceRivers(map) {
  const rivers = map.rivers.filter((river) => river.hexsides.length > 0).map(stretchesOf);
  const all = rivers.flat();
  for (const river of rivers) {
    const { points } = river[river.length - 1];
    const mouth = points[points.length - 1];
    const [meeting] = all
      .filter((other) => holds(other.box, mouth) && !river.includes(other))
      .flatMap((other) => other.points)
      .sort((a, b) => gap(a, mouth) - gap(b, mouth));
    if (meeting && gap(meeting, mouth) < CONFLUENCE) points.push(meeting);
  }
  return all;
}

/** @param {Sheet} sheet @param {Stretch[]} stretches */
export function paintRivers({ pen, box, zoom, palette }, stretches) {
  /** @type {Map<number, Path2D>} */
  const byWidth = new Map();
  for (const { points, width, box: extent } of stretches) {
    if (overlap(extent, box)) byWidth.set(width, line(points, byWidth.get(width)));
  }
  const weight = emphasis(zoom);
  for (const [width, path] of byWidth) {
    const isStream = width <= WIDTHS.stream;
    const colour = isStream && zoom < 0.45 ? palette.water : palette.bank;
    stroke(pen, path, colour, width * weight + (isStream ? 0.8 : 1.5 * weight));
  }
  for (const [width, path] of byWidth) stroke(pen, path, palette.water, width * weight);
}
