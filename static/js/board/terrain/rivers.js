/** Turns chains of hexsides into winding rivers, and paints them. */

import { boxAround, gap, lieOf, overlap, rounded } from "../geometry.js";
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

/** @param {Point} end @param {Point[][]} others @returns {Point[]} The meeting point, if any. */
function confluence(end, others) {
  const near = others.flatMap((course) => course.filter((point) => gap(point, end) < CONFLUENCE));
  return near.sort((a, b) => gap(a, end) - gap(b, end)).slice(0, 1);
}

/** @param {MapData} map @returns {Stretch[]} */
export function traceRivers(map) {
  const rivers = map.rivers.filter((river) => river.hexsides.length > 0);
  const courses = rivers.map((river) => rounded(cornersAlong(river.hexsides), 3).map(meander));
  return rivers.flatMap((river, index) => {
    const own = courses[index];
    const others = courses.filter((course) => course !== own);
    const course = [...own, ...confluence(own[own.length - 1], others)];
    const stretches = [];
    for (let start = 0; start < course.length - 1; start += POINTS_PER_STRETCH) {
      const points = course.slice(start, start + POINTS_PER_STRETCH + 1);
      const width = WIDTHS[river.kind] * mix(0.6, 1, Math.min(1, start / 18));
      stretches.push({ points, width, box: boxAround(points, 16) });
    }
    return stretches;
  });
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
