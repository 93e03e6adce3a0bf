/** A quick, flat picture of part of the map, for the minimap and the charts. */

import { centreOf, cornersAround, grown, holds, lieOf, PITCH, RADIUS } from "./geometry.js";
import { hexId } from "./hexes.js";
import { disc, fill, line, polygon, required, stroke } from "./pen.js";

/** @import { Box } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */
/** @import { MapData } from "./scene.js" */

/**
 * Sizes a canvas to show a box of the world.
 * @param {HTMLCanvasElement} canvas @param {Box} box @param {number} zoom
 * @returns A pen that draws in world units.
 */
export function penOver(canvas, box, zoom) {
  const scale = zoom * Math.max(2, devicePixelRatio);
  canvas.width = Math.round((box.right - box.left) * scale);
  canvas.height = Math.round((box.bottom - box.top) * scale);
  const pen = required(canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
  return pen;
}

/**
 * @param {HTMLCanvasElement} canvas @param {MapData} map @param {Palette} palette
 * @param {Box} box @param {number} zoom
 */
export function sketchMap(canvas, map, palette, box, zoom) {
  const pen = penOver(canvas, box, zoom);
  pen.fillStyle = palette.high;
  pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  /** @type {Record<string, string>} */
  const colours = { r: palette.rough, w: palette.woods, f: palette.forest };
  const near = grown(box, PITCH);
  for (const [row, letters] of map.terrain.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const centre = centreOf(hexId(column + 1, row + 1));
      if (!colours[letter] || !holds(near, centre)) continue;
      pen.fillStyle = colours[letter];
      // Where hexes are too small to show their shape there are thousands, and bricks are quicker.
      if (PITCH * zoom < 4) pen.fillRect(centre.x - RADIUS, centre.y - RADIUS, PITCH, RADIUS * 2);
      else pen.fill(polygon(cornersAround(centre, RADIUS + 0.4 / zoom)));
    }
  }
  const [rivers, roads] = [new Path2D(), new Path2D()];
  for (const { kind, hexsides } of map.rivers) {
    if (kind !== "stream") for (const side of hexsides) line(lieOf(side).ends, rivers);
  }
  for (const { kind, hexes } of map.roads) if (kind === "primary") line(hexes.map(centreOf), roads);
  const width = Math.max(5, 0.8 / zoom);
  stroke(pen, rivers, palette.bank, width * 1.2);
  stroke(pen, roads, palette.primary, width);
  for (const { hex, kind } of map.places) {
    const { x, y } = centreOf(hex);
    if (kind !== "village") fill(pen, disc(x, y, width * 1.8), palette.casing);
  }
}
