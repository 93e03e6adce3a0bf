/** The terrain as cached square pictures, ordered from a worker as they come into view. */

import { boxOfMap, gap, grown } from "./geometry.js";
import { painterFor } from "./painter.js";
import { PALETTES } from "./palette.js";

/** @import { View } from "./camera.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Season } from "./palette.js" */
/** @import { MapData } from "./scene.js" */
/** @typedef {{season: Season, zoom: number, scale: number}} Level */
/** @typedef {Level & {key: string, box: Box, pixels: number, detailed: boolean}} TileOrder */

/** Below this zoom the terrain drops its textures, and settlements become symbols. */
export const DETAIL_ZOOM = 0.4;

/** A tile's side in device pixels. It has many divisors, as the coarse washes need. */
const PIXELS = 384;
/** About 95 MB of pictures. A screen that needs more at once gets what it needs. */
const CAPACITY = 160;
/** The second order keeps the worker busy while the first one's answer travels. */
const ORDERS_AT_ONCE = 2;
/** Drawing the board for every tile of a screenful would take as long as painting them. */
const REDRAW_MS = 120;
/** Small enough for the widest map to fit one tile, which fills any gap. */
const OVERVIEW_ZOOM = 0.08;
/** Keeps an edge that falls on half a pixel from rounding one way for each of its two tiles. */
const NUDGE = 1e-6;

export class Tiles {
  /** @type {Map<string, ImageBitmap>} Least recently wanted first. */
  #cache = new Map();
  /** @type {Set<string>} */
  #ordered = new Set();
  /** @type {TileOrder[]} */
  #queue = [];
  /** @type {Set<string>} The tiles in view that have yet to come. */
  #missing = new Set();
  #drawnAt = 0;
  /** @type {Level | null} The last level to fill the screen; it stands in for the next. */
  #lastComplete = null;
  #capacity = CAPACITY;
  #extent;
  #worker;

  /** @param {MapData} map @param {() => void} onArrival */
  constructor(map, onArrival) {
    this.#extent = boxOfMap(map);
    this.#worker = painterFor(map);
    this.#worker.addEventListener("message", ({ data: { key, bitmap } }) => {
      this.#ordered.delete(key);
      this.#store(key, bitmap);
      this.#order();
      if (this.#missing.size === 0) return;
      this.#missing.delete(key);
      if (this.#missing.size === 0 || performance.now() - this.#drawnAt > REDRAW_MS) onArrival();
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen In device pixels.
   * @param {View} view @param {Season} season
   * @returns {boolean} Whether every tile in view was ready.
   */
  draw(pen, view, season) {
    const level = { season, zoom: view.restingZoom, scale: view.restingZoom * view.ratio };
    const overview = this.#cover(
      { season, zoom: OVERVIEW_ZOOM, scale: OVERVIEW_ZOOM },
      this.#extent,
    );
    const visible = this.#cover(level, view.box);
    const missing = visible.filter((tile) => !this.#cache.has(tile.key));
    if (missing.length === 0) {
      this.#lastComplete = level;
    } else {
      const earlier = this.#lastComplete ? this.#cover(this.#lastComplete, view.box) : [];
      pen.save();
      pen.beginPath();
      for (const tile of missing) pen.rect(...placeOf(tile, view));
      pen.clip();
      pen.fillStyle = PALETTES[season].low;
      pen.fill();
      this.#blit(pen, view, [...overview, ...earlier]);
      pen.restore();
    }
    this.#blit(pen, view, visible);

    this.#missing = new Set(missing.map((tile) => tile.key));
    this.#drawnAt = performance.now();
    const nearby = this.#cover(level, grown(view.box, PIXELS / level.scale));
    // The overview costs as much as four tiles, so the first screenful does not wait for it.
    const urgent = this.#lastComplete ? [...overview, ...missing] : [...missing, ...overview];
    this.#want(view.stretch === 1 ? [...urgent, ...nearby] : overview);
    return missing.length === 0;
  }

  destroy() {
    this.#worker.terminate();
    for (const bitmap of this.#cache.values()) bitmap.close();
    this.#cache.clear();
  }

  /**
   * @param {Level} level @param {Box} area
   * @returns {TileOrder[]} The tiles over the area, from its middle outwards.
   */
  #cover(level, area) {
    const side = PIXELS / level.scale;
    const { left: west, top: north } = this.#extent;
    const left = Math.max(area.left, west);
    const top = Math.max(area.top, north);
    const right = Math.min(area.right, this.#extent.right);
    const bottom = Math.min(area.bottom, this.#extent.bottom);
    const tiles = [];
    for (let row = Math.floor((top - north) / side); north + row * side < bottom; row++) {
      for (let column = Math.floor((left - west) / side); west + column * side < right; column++) {
        const [x, y] = [west + column * side, north + row * side];
        tiles.push({
          ...level,
          key: `${level.season} ${level.zoom} ${level.scale} ${column} ${row}`,
          box: { left: x, top: y, right: x + side, bottom: y + side },
          pixels: PIXELS,
          detailed: level.zoom >= DETAIL_ZOOM,
        });
      }
    }
    const middle = { x: (left + right - side) / 2, y: (top + bottom - side) / 2 };
    const away = (/** @type {TileOrder} */ { box }) => gap({ x: box.left, y: box.top }, middle);
    return tiles.sort((a, b) => away(a) - away(b));
  }

  /** @param {CanvasRenderingContext2D} pen @param {View} view @param {TileOrder[]} tiles */
  #blit(pen, view, tiles) {
    for (const tile of tiles) {
      const bitmap = this.#cache.get(tile.key);
      if (bitmap) pen.drawImage(bitmap, ...placeOf(tile, view));
    }
  }

  /**
   * Replaces the queue, so that ground already panned past is never painted.
   * @param {TileOrder[]} tiles
   */
  #want(tiles) {
    this.#capacity = Math.max(CAPACITY, tiles.length + ORDERS_AT_ONCE);
    for (const { key } of tiles) {
      const bitmap = this.#cache.get(key);
      if (bitmap && this.#cache.delete(key)) this.#cache.set(key, bitmap);
    }
    this.#queue = tiles;
    this.#order();
  }

  #order() {
    // The first screenful is ordered whole, since the page is then too busy to order one by one.
    const most = this.#lastComplete ? ORDERS_AT_ONCE : Math.max(ORDERS_AT_ONCE, this.#missing.size);
    while (this.#ordered.size < most) {
      const tile = this.#queue.shift();
      if (!tile) return;
      if (this.#cache.has(tile.key) || this.#ordered.has(tile.key)) continue;
      this.#ordered.add(tile.key);
      this.#worker.postMessage(tile);
    }
  }

  /** @param {string} key @param {ImageBitmap} bitmap */
  #store(key, bitmap) {
    this.#cache.set(key, bitmap);
    for (const [oldKey, old] of this.#cache) {
      if (this.#cache.size <= this.#capacity) return;
      old.close();
      this.#cache.delete(oldKey);
    }
  }
}

/**
 * Whole device pixels, so that stretched tiles leave no seam.
 * @param {TileOrder} tile @param {View} view @returns {[number, number, number, number]}
 */
function placeOf({ box }, { scale, origin }) {
  const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((edge) =>
    Math.round(edge * scale + NUDGE),
  );
  return [origin.x + left, origin.y + top, right - left, bottom - top];
}
