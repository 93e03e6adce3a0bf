/** Turns chains of hexes into curving roads, and paints them and their bridges. */

import { between, centreOf, gap, grown, holds, lieOf } from "../geometry.js";
import { hexesBeside, hexside } from "../hexes.js";
import { emphasis, line, placed, stroke } from "../pen.js";
import { chance } from "./noise.js";

/** @import { Point } from "../geometry.js" */
/** @import { Hex, Hexside, MapData, RoadKind } from "../scene.js" */
/** @import { Sheet } from "./tile.js" */
/** @typedef {{kind: RoadKind, points: Point[]}} Lane A run of road inside one hex. */
/** @typedef {{kind: RoadKind, edge: Point}} Exit Where a road leaves a hex. */
/** @typedef {Map<Hex, Map<Hex, RoadKind>>} Links */
/**
 * @typedef {object} Roads
 * @property {Map<Hex, Lane[]>} lanes
 * @property {{middle: Point, across: number, kind: RoadKind, span: number}[]} bridges
 */

const RANK = { trail: 1, secondary: 2, primary: 3 };
const HALF_SPAN = { stream: 3.4, river: 5.5, major: 8 };
/** How far a road may stray from a hex's centre, so that it plainly belongs to that hex. */
const SLACK = 13;

/** @param {MapData} map @returns {Links} The best road between each pair of hexes. */
function linksOf(map) {
  /** @type {Links} */
  const links = new Map();
  for (const { kind, hexes } of [...map.roads].sort((a, b) => RANK[a.kind] - RANK[b.kind])) {
    hexes.slice(1).forEach((to, index) => {
      const from = hexes[index];
      links.set(from, (links.get(from) ?? new Map()).set(to, kind));
      links.set(to, (links.get(to) ?? new Map()).set(from, kind));
    });
  }
  return links;
}

/**
 * Pulls each hex's bend towards its neighbours on the best road, taking the grid's zigzag out.
 * @param {Links} links @param {Set<Hex>} pinned @returns {(hex: Hex) => Point}
 */
function relax(links, pinned) {
  /** @type {Map<Hex, Point>} */
  const bends = new Map();
  const bendOf = (/** @type {Hex} */ hex) => bends.get(hex) ?? centreOf(hex);
  for (let pass = 0; pass < 4; pass++) {
    for (const [hex, ways] of links) {
      if (pinned.has(hex) || ways.size < 2) continue;
      const [[a], [b]] = [...ways].sort((one, other) => RANK[other[1]] - RANK[one[1]]);
      const centre = centreOf(hex);
      const straight = between(bendOf(a), bendOf(b));
      const bend = between(centre, straight, Math.min(0.6, SLACK / gap(centre, straight)));
      bend.x += (chance(Number(hex), 1) - 0.5) * 5;
      bend.y += (chance(Number(hex), 2) - 0.5) * 5;
      bends.set(hex, bend);
    }
  }
  return bendOf;
}

/** @param {Point} from @param {Point} control @param {Point} to */
function curve(from, control, to) {
  return Array.from({ length: 13 }, (_, step) =>
    between(between(from, control, step / 12), between(control, to, step / 12), step / 12),
  );
}

/**
 * The best and straightest pair of exits makes one curve, and the others join it half-way.
 * @param {Exit[]} exits @param {Point} bend @param {boolean} isHub @returns {Lane[]}
 */
function lanesThrough(exits, bend, isHub) {
  /** @param {Exit} exit @param {Point} junction */
  const spur = ({ kind, edge }, junction) => ({
    kind,
    points: curve(edge, between(edge, bend), junction),
  });
  if (exits.length === 1 || (isHub && exits.length > 2)) {
    return exits.map((exit) => spur(exit, bend));
  }
  const merit = (/** @type {Exit[]} */ [a, b]) =>
    (RANK[a.kind] + RANK[b.kind]) * 100 + gap(a.edge, b.edge);
  const pairs = exits.flatMap((a, index) => exits.slice(index + 1).map((b) => [a, b]));
  const [a, b] = pairs.sort((one, other) => merit(other) - merit(one))[0];
  const through = curve(a.edge, bend, b.edge);
  return [
    { kind: a.kind, points: through.slice(0, 7) },
    { kind: b.kind, points: through.slice(6) },
    ...exits.filter((exit) => exit !== a && exit !== b).map((exit) => spur(exit, through[6])),
  ];
}

/** @param {MapData} map @returns {Roads} */
export function traceRoads(map) {
  const links = linksOf(map);
  const bridged = new Set(map.bridges);
  const places = new Set(map.places.map((place) => place.hex));
  // A road must meet its bridge squarely, in the middle of the hexside.
  const bendOf = relax(links, new Set([...places, ...map.bridges.flatMap(hexesBeside)]));
  const lanes = new Map();
  for (const [hex, ways] of links) {
    const exits = [...ways].map(([to, kind]) => {
      const side = hexside(hex, to);
      return {
        kind,
        edge: bridged.has(side) ? lieOf(side).middle : between(bendOf(hex), bendOf(to)),
      };
    });
    lanes.set(hex, lanesThrough(exits, bendOf(hex), places.has(hex)));
  }
  /** @type {Map<Hexside, number>} */
  const spans = new Map(
    map.rivers.flatMap((river) => river.hexsides.map((side) => [side, HALF_SPAN[river.kind]])),
  );
  const bridges = map.bridges.map((side) => {
    const [from, to] = hexesBeside(side);
    const kind = links.get(from)?.get(to) ?? "trail";
    return { ...lieOf(side), kind, span: spans.get(side) ?? HALF_SPAN.stream };
  });
  return { lanes, bridges };
}

/** @param {Sheet} sheet @param {Roads} roads */
export function paintRoads(sheet, roads) {
  const { pen, palette, zoom } = sheet;
  const paths = { trail: new Path2D(), secondary: new Path2D(), primary: new Path2D() };
  for (const hex of sheet.hexes) {
    for (const lane of roads.lanes.get(hex) ?? []) line(lane.points, paths[lane.kind]);
  }
  const weight = emphasis(zoom);
  if (!sheet.detailed) {
    stroke(pen, paths.trail, "#644c3088", 1.2 * weight, [4 * weight, 3 * weight]);
    stroke(pen, paths.secondary, "#685036cc", 1.8 * weight);
    stroke(pen, paths.primary, `${palette.halo}b0`, 6.2 * weight);
    stroke(pen, paths.primary, "#c4512f", 3.4 * weight);
    return;
  }
  stroke(pen, paths.trail, `${palette.halo}80`, 3.2 * weight);
  stroke(pen, paths.trail, "#654a2d", 1.25 * weight, [4, 2.8]);
  stroke(pen, paths.secondary, `${palette.casing}d0`, 3.8 * weight);
  stroke(pen, paths.primary, palette.casing, 4.8 * weight);
  stroke(pen, paths.secondary, palette.secondary, 2.2 * weight);
  stroke(pen, paths.primary, palette.primary, 3.2 * weight);
  paintBridges(sheet, roads);
}

/** @param {Sheet} sheet @param {Roads} roads */
function paintBridges({ pen, box, palette, zoom }, roads) {
  const nearby = grown(box, 20);
  for (const { middle, across, kind, span } of roads.bridges) {
    if (!holds(nearby, middle)) continue;
    const half = 1.7 + RANK[kind] * 0.65;
    const parapet = (/** @type {number} */ way) =>
      `M${-span - 2} ${way * (half + 2)}l2 ${-2 * way}H${span}l2 ${2 * way}`;
    placed(pen, middle, across, () => {
      pen.scale(emphasis(zoom), emphasis(zoom));
      pen.fillStyle = kind === "primary" ? palette.primary : palette.secondary;
      pen.fillRect(-span, -half, span * 2, half * 2);
      stroke(pen, new Path2D(parapet(1) + parapet(-1)), "#2c2722", 1.3);
    });
  }
}

/**
 * The nearest road in a hex to a point: how far off it is, and which way it runs.
 * @param {Roads} roads @param {Hex} hex @param {Point} point
 */
export function nearestRoad(roads, hex, point) {
  let away = Number.POSITIVE_INFINITY;
  let angle = 0;
  for (const { points } of roads.lanes.get(hex) ?? []) {
    for (let index = 0; index < points.length; index++) {
      const here = points[index];
      if (gap(here, point) >= away) continue;
      const beside = points[index === 0 ? 1 : index - 1];
      away = gap(here, point);
      angle = Math.atan2(here.y - beside.y, here.x - beside.x);
    }
  }
  return { away, angle };
}
