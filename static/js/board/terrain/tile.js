/** Paints one square of the map's unchanging terrain. */

import { cellAt, clamp, grown, PITCH } from "../geometry.js";
import { hexesBetween, hexId } from "../hexes.js";
import { PALETTES } from "../palette.js";
import { paintContours } from "./contours.js";
import { paintGrid, paintSettlements, paintSummits, paintWestWall } from "./landmarks.js";
import { Relief } from "./relief.js";
import { paintRivers, traceRivers } from "./rivers.js";
import { paintRoads, traceRoads } from "./roads.js";
import { scratch } from "./scratch.js";
import { paintFields, paintScrub, paintTrees } from "./textures.js";
import { paintGround, paintLight } from "./washes.js";

/** @import { Box } from "../geometry.js" */
/** @import { Palette } from "../palette.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Hex, MapData, PlaceKind } from "../scene.js" */
/** @import { TileOrder } from "../tiles.js" */
/** @typedef {ReturnType<typeof survey>} Landscape */

/**
 * A tile being painted. Its pen draws in world units.
 * @typedef {object} Sheet
 * @property {Pen} pen
 * @property {Box} box
 * @property {Hex[]} hexes Every hex whose contents might reach into the box.
 * @property {Palette} palette
 * @property {number} zoom
 * @property {number} scale Device pixels to a world unit.
 * @property {number} pixels The length of its side.
 * @property {boolean} detailed Whether it is close enough for textures and houses.
 */

/** Works out, once, the shapes that all tiles share. @param {MapData} map */
export function survey(map) {
  const rivers = traceRivers(map);
  return {
    map,
    rivers,
    roads: traceRoads(map),
    relief: new Relief(map, rivers),
    settlements: settlementsOf(map),
  };
}

/** A town needs its houses even if the map gives it no name. @param {MapData} map */
function settlementsOf(map) {
  /** @type {Map<Hex, PlaceKind>} */
  const kinds = new Map(map.places.map((place) => [place.hex, place.kind]));
  for (const [row, letters] of map.terrain.entries()) {
    for (const match of letters.matchAll(/[tc]/g)) {
      kinds.set(hexId(match.index + 1, row + 1), match[0] === "t" ? "town" : "city");
    }
  }
  return [...kinds].map(([hex, kind]) => ({ hex, kind }));
}

/** @param {MapData} map @param {Box} box */
function hexesNear(map, box) {
  const { left, top, right, bottom } = grown(box, PITCH * 1.5);
  const [northWest, southEast] = [cellAt(left, top), cellAt(right, bottom)].map(({ column, row }) =>
    hexId(clamp(column, 1, map.columns), clamp(row, 1, map.rows)),
  );
  return hexesBetween(northWest, southEast);
}

/**
 * @param {Landscape} landscape @param {TileOrder} order
 * @returns {OffscreenCanvas} It has the tile at its top left, until the next is painted.
 */
export function paintTile(landscape, { box, pixels, season, zoom, scale, detailed }) {
  const pen = scratch("tile", pixels);
  pen.save();
  pen.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
  const hexes = hexesNear(landscape.map, box);
  const sheet = { pen, box, hexes, palette: PALETTES[season], zoom, scale, pixels, detailed };

  paintGround(sheet, landscape.relief);
  if (detailed) {
    paintFields(sheet, landscape);
    paintContours(sheet, landscape.relief);
    paintScrub(sheet, landscape);
    paintTrees(sheet, landscape);
  }
  paintLight(sheet, landscape.relief);
  paintGrid(sheet, landscape);
  paintRivers(sheet, landscape.rivers);
  paintWestWall(sheet, landscape);
  paintRoads(sheet, landscape.roads);
  paintSettlements(sheet, landscape);
  paintSummits(sheet, landscape);
  pen.restore();
  return pen.canvas;
}
