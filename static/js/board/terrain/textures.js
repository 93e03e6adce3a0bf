/** What grows on the ground: fields, hummocks, marsh grass and trees. */

import { centreOf, grown, hexAt } from "../geometry.js";
import { columnOf, rowOf } from "../hexes.js";
import { disc, emphasis, fill, placed, stroke } from "../pen.js";
import { chance, chances, ripple } from "./noise.js";
import { nearestRoad } from "./roads.js";
import { scratch } from "./scratch.js";

/** @import { Box } from "../geometry.js" */
/** @import { Landscape, Sheet } from "./tile.js" */

/**
 * Visits a staggered, jittered lattice from north to south, so that nearer things overlap.
 * @param {Box} box @param {number} across @param {number} down @param {number} jitter
 * @param {(x: number, y: number, luck: number) => void} visit
 */
function scatter(box, across, down, jitter, visit) {
  const { left, top, right, bottom } = grown(box, across * 2);
  for (let row = Math.floor(top / down); row * down < bottom; row++) {
    for (let column = Math.floor(left / across); column * across < right; column++) {
      const x = column + (row & 1) / 2 + (chance(column, row) - 0.5) * jitter;
      const y = row + (chance(column + 7001, row) - 0.5) * jitter;
      visit(x * across, y * down, chance(column, row + 9001));
    }
  }
}

/** @param {Sheet} sheet @param {Landscape} landscape */
export function paintFields({ pen, hexes, palette }, { map, relief }) {
  for (const hex of hexes) {
    if (map.terrain[rowOf(hex) - 1][columnOf(hex) - 1] !== ".") continue;
    const next = chances(Number(hex));
    const centre = centreOf(hex);
    for (let farm = 0; farm < 3; farm++) {
      const x = centre.x + (next() - 0.5) * 44;
      const y = centre.y + (next() - 0.5) * 44;
      if (relief.sample(relief.woods, x, y) + relief.sample(relief.soft, x, y) > 0.2) continue;
      placed(pen, { x, y }, ripple(x / 140, y / 140) * 4, () => {
        for (let edge = -11; edge < 8; ) {
          const width = 4 + next() * 6;
          const length = 11 + next() * 9;
          pen.fillStyle = palette.crops[Math.floor(next() * palette.crops.length)];
          pen.fillRect(edge, -length / 2, width, length);
          edge += width + 0.7;
        }
      });
    }
  }
}

/** @param {Sheet} sheet @param {Landscape} landscape */
export function paintScrub({ pen, box, palette, zoom }, { relief }) {
  const hummocks = new Path2D();
  const grass = new Path2D();
  scatter(box, 12.5, 7.4, 0.35, (x, y, luck) => {
    if (luck < 0.18) return;
    if (relief.sample(relief.soft, x, y) > 0.58) {
      grass.moveTo(x - 3.5, y);
      grass.lineTo(x + 3.5, y);
      for (const lean of [-1, 0, 1]) {
        grass.moveTo(x + lean * 1.2, y - 1);
        grass.lineTo(x + lean * 2.2, y - 3.2);
      }
    } else if (relief.sample(relief.rough, x, y) > 0.58) {
      hummocks.moveTo(x - 3.4, y + 1);
      hummocks.quadraticCurveTo(x, y - 4, x + 3.4, y + 1);
    }
  });
  stroke(pen, hummocks, palette.hummock, 0.85 * emphasis(zoom));
  stroke(pen, grass, "#3a788ca0", 0.7 * emphasis(zoom));
}

/** Each tree is three shapes of about unit radius: its shaded, plain and sunlit parts. */
const CROWN = [disc(0.25, 0.32, 1), disc(0, 0, 0.92), disc(-0.22, -0.28, 0.52)];
const CONIFER = [
  "M0-1.7L1.2 .95L0 1.2L-1.2 .95z",
  "M0-1.7L-1.1 .75L0 .9z",
  "M0-1.7L-.7 -.1L0 0z",
].map((outline) => new Path2D(outline));

/**
 * Stamping a small picture is far cheaper than filling three paths for each of thousands of trees.
 * @param {Sheet["palette"]} palette @param {number[]} radii In device pixels.
 * @returns A row of crowns over a row of conifers, each in the middle of a square `cell`.
 */
function treeStamps(palette, radii) {
  const cell = 2 * Math.ceil(Math.max(...radii) * 1.8);
  const pen = scratch("trees", cell * radii.length);
  const kinds = [
    { parts: CROWN, colours: palette.crowns },
    { parts: CONIFER, colours: palette.conifers },
  ];
  for (const [row, { parts, colours }] of kinds.entries()) {
    for (const [column, radius] of radii.entries()) {
      pen.setTransform(radius, 0, 0, radius, (column + 0.5) * cell, (row + 0.5) * cell);
      for (const [index, part] of parts.entries()) fill(pen, part, colours[index]);
    }
  }
  return { stamps: pen.canvas, cell };
}

/** @param {Sheet} sheet @param {Landscape} landscape */
export function paintTrees({ pen, box, palette, zoom, scale }, { relief, roads }) {
  const size = emphasis(zoom);
  const radii = [2.3, 2.6, 2.9, 3.2, 3.5].map((radius) => radius * size * scale);
  const { stamps, cell } = treeStamps(palette, radii);
  pen.save();
  pen.resetTransform();
  scatter(box, 5.8 * size, 4.9 * size, 0.75, (x, y, luck) => {
    const cover = relief.sample(relief.woods, x, y);
    if (cover < 0.5) return;
    const isForest = relief.sample(relief.forest, x, y) > 0.5;
    // Woods are open inside and closed at the edge, which tells them from forest by pattern too.
    if (!isForest && cover > 0.68 && (luck * 100) % 1 < 0.48) return;
    if (nearestRoad(roads, hexAt({ x, y }) ?? "", { x, y }).away < 4.6 * size) return;
    const [column, row] = [Math.floor(luck * radii.length), Number(isForest)];
    const left = Math.round((x - box.left) * scale) - cell / 2;
    const top = Math.round((y - box.top) * scale) - cell / 2;
    pen.drawImage(stamps, column * cell, row * cell, cell, cell, left, top, cell, cell);
  });
  pen.restore();
}
