/** What people have put on the ground: the grid, borders, settlements and the West Wall. */

import {
  centreOf,
  cornersAround,
  gap,
  grown,
  holds,
  lieOf,
  ORIGIN,
  PITCH,
  RADIUS,
  stepFrom,
  summitOf,
} from "../geometry.js";
import { disc, emphasis, fill, line, placed, plate, polygon, stroke } from "../pen.js";
import { chances } from "./noise.js";
import { nearestRoad } from "./roads.js";

/** @import { Point } from "../geometry.js" */
/** @import { Hex, PlaceKind } from "../scene.js" */
/** @import { Landscape, Sheet } from "./tile.js" */

const SETTLEMENTS = {
  village: { houses: 9, spread: 15, symbol: 3.2 },
  town: { houses: 36, spread: 24, symbol: 6.5 },
  city: { houses: 64, spread: 27, symbol: 9 },
};
const SUMMIT = new Path2D("M0-5L5 3.5H-5z");
const TOOTH = new Path2D("M0-3.2L3 2.4H-3z");
const TOOTH_LIT = new Path2D("M0-2.2L0 1.7H-2z");
const PILLBOX = new Path2D("M-9 5V-1L-5.5-6H5.5L9-1V5z");

/** @param {Sheet} sheet @param {Hex} hex */
function isNear(sheet, hex) {
  return holds(grown(sheet.box, PITCH), centreOf(hex));
}

/** @param {Sheet} sheet @param {Landscape} landscape */
export function paintGrid({ pen, hexes, box, zoom, palette, detailed }, { map }) {
  const grid = new Path2D();
  for (const hex of hexes) line(cornersAround(centreOf(hex)).slice(0, 4), grid);
  pen.globalAlpha = Math.min(0.25, 0.03 + zoom * 0.32);
  stroke(pen, grid, palette.grid, 0.75 / Math.min(1, zoom));
  pen.globalAlpha = 1;

  const borders = new Path2D();
  const nearby = grown(box, PITCH);
  for (const { middle, ends } of map.borders.map(lieOf)) {
    if (holds(nearby, middle)) line(ends, borders);
  }
  const weight = emphasis(zoom);
  stroke(pen, borders, "#7e4e802e", 7.5 * weight);
  stroke(pen, borders, "#623a68c0", 1.2 * weight, detailed ? [8, 3, 1.9, 3] : [20, 12]);
}

/**
 * Houses gather along the roads and face them, spreading out as the middle fills.
 * @param {Hex} hex @param {PlaceKind} kind @param {Landscape} landscape
 */
function housesOf(hex, kind, { roads }) {
  const { houses: wanted, spread } = SETTLEMENTS[kind];
  const next = chances(Number(hex) + 50_000);
  const centre = centreOf(hex);
  /** @type {{at: Point, angle: number, length: number, roof: number}[]} */
  const houses = [];
  const attempts = wanted * 14;
  for (let attempt = 0; attempt < attempts && houses.length < wanted; attempt++) {
    const reach = spread * Math.min(1, 0.45 + attempt / attempts);
    const at = stepFrom(centre, next() * Math.PI * 2, reach * Math.sqrt(next()));
    if (houses.some((house) => gap(house.at, at) < 5.8)) continue;
    const { away, angle } = nearestRoad(roads, hex, at);
    if (away > 4.8) houses.push({ at, angle, length: 4.6 + next() * 2.2, roof: next() });
  }
  return houses;
}

/** @param {Sheet} sheet @param {Landscape} landscape */
export function paintSettlements(sheet, landscape) {
  const { pen, palette, zoom } = sheet;
  for (const { hex, kind } of landscape.settlements) {
    if (!isNear(sheet, hex)) continue;
    if (!sheet.detailed) {
      const size = SETTLEMENTS[kind].symbol * emphasis(zoom) * 2;
      const symbol = kind === "village" ? disc(0, 0, size / 2) : plate(size, size, 1);
      placed(pen, centreOf(hex), 0, () => {
        stroke(pen, symbol, palette.halo, (kind === "village" ? 1 : 2) / zoom);
        fill(pen, symbol, kind === "village" ? "#54483a" : "#33291f");
      });
      continue;
    }
    if (kind !== "village")
      fill(pen, polygon(cornersAround(centreOf(hex), RADIUS * 0.88)), "#be967355");
    for (const { at, angle, length, roof } of housesOf(hex, kind, landscape)) {
      placed(pen, { x: at.x + 0.8, y: at.y + 1 }, angle, () => {
        pen.fillStyle = "#281e1455";
        pen.fillRect(-length / 2, -2, length, 4);
      });
      placed(pen, at, angle, () => {
        pen.fillStyle = "#4b4039";
        pen.fillRect(-length / 2, -2, length, 4);
        pen.fillStyle = palette.roofs[Math.floor(roof * palette.roofs.length)];
        pen.fillRect(0.4 - length / 2, -1.6, length - 0.8, 1.9);
      });
    }
  }
}

/** @param {Sheet} sheet @param {Landscape} landscape */
export function paintSummits(sheet, { map }) {
  const { pen, palette, zoom } = sheet;
  if (zoom < 0.3) return;
  for (const hex of map.vantage.filter((summit) => isNear(sheet, summit))) {
    placed(pen, summitOf(hex), 0, () => {
      pen.scale(emphasis(zoom), emphasis(zoom));
      stroke(pen, SUMMIT, palette.halo, 2.5);
      fill(pen, SUMMIT, "#6b4423");
    });
  }
}

/**
 * The teeth ring the hex, where a counter standing in it does not hide them.
 * @param {Sheet} sheet @param {Landscape} landscape
 */
export function paintWestWall(sheet, { map, settlements }) {
  const { pen, zoom } = sheet;
  const slab = polygon(cornersAround(ORIGIN, RADIUS * 0.95));
  const posts = [
    ...cornersAround(ORIGIN, RADIUS * 0.8),
    ...[0, 1, 2, 3, 4, 5].flatMap((side) => {
      const facing = ((side + 0.5) * Math.PI) / 3;
      return [-0.19, 0.19].map((turn) => stepFrom(ORIGIN, facing + turn, PITCH * 0.41));
    }),
  ];
  for (const hex of map.west_wall.filter((wall) => isNear(sheet, wall))) {
    const isSettled = settlements.some((place) => place.hex === hex);
    placed(pen, centreOf(hex), 0, () => {
      if (!sheet.detailed) {
        fill(pen, slab, "#565c6455");
        stroke(pen, slab, "#33383c90", 0.7 / zoom);
        pen.scale(Math.min(5.5, 1.3 / zoom), Math.min(5.5, 1.3 / zoom));
        if (!isSettled) fill(pen, TOOTH, "#2c3135");
        return;
      }
      fill(pen, slab, "#70767c38");
      stroke(pen, slab, "#3d4347a0", 1);
      for (const post of posts) {
        placed(pen, post, 0, () => {
          fill(pen, TOOTH, "#3a4044");
          fill(pen, TOOTH_LIT, "#e4e5df");
        });
      }
      if (isSettled) return;
      fill(pen, PILLBOX, "#a9aca7");
      stroke(pen, PILLBOX, "#33383c", 1.3);
      pen.fillStyle = "#22272a";
      pen.fillRect(-5, -1.5, 10, 2.4);
    });
  }
}
