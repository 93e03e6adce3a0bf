/** The canvas during a frame: shapes are drawn in world units, and small pictures are stamped. */

import { grown, holds, PITCH } from "./geometry.js";
import { emphasis, required } from "./pen.js";

/** @import { View } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Pen } from "./pen.js" */

/**
 * A small picture, painted about its origin in units of its own and then cached.
 * @typedef {object} Sprite
 * @property {string} key Equal for sprites that look the same.
 * @property {number} width
 * @property {number} height
 * @property {(pen: Pen) => void} paint
 */

const SPRITE_CAPACITY = 1500;

export class Stage {
  /** @type {Map<string, ImageBitmap>} Oldest first. */
  #sprites = new Map();
  #scratch = required(new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  #surroundings;

  /** @param {HTMLCanvasElement} canvas @param {View} view */
  constructor(canvas, view) {
    this.pen = required(canvas.getContext("2d", { alpha: false }));
    this.view = view;
    this.#surroundings = view.box;
  }

  /** Starts a frame. @param {View} view */
  begin(view) {
    this.view = view;
    this.#surroundings = grown(view.box, PITCH * 2 + 60 / view.zoom);
    this.pen.resetTransform();
  }

  /** What to multiply line widths by. */
  get weight() {
    return emphasis(this.view.zoom);
  }

  /** The size for marks that must stay legible when the map is small. */
  get markSize() {
    return this.view.restingZoom * emphasis(this.view.restingZoom);
  }

  /** Whether something drawn at a point could be seen. @param {Point} point */
  shows(point) {
    return holds(this.#surroundings, point);
  }

  /** @param {(pen: Pen) => void} draw Called with a pen that draws in world units. */
  inWorld(draw) {
    const { scale, origin } = this.view;
    this.pen.save();
    this.pen.setTransform(scale, 0, 0, scale, origin.x, origin.y);
    draw(this.pen);
    this.pen.restore();
  }

  /**
   * Stamps a sprite on whole device pixels, which keeps it sharp and cheap.
   * @param {Sprite} sprite
   * @param {Point} at In the world.
   * @param {number} size CSS pixels to one of the sprite's units, at the resting zoom.
   * @param {Point} [offset] In the sprite's units.
   */
  stamp(sprite, at, size, offset = { x: 0, y: 0 }) {
    if (!this.shows(at)) return;
    const { scale, origin, ratio, stretch } = this.view;
    const bitmap = this.#bitmapOf(sprite, size * ratio);
    const [width, height] = [bitmap.width * stretch, bitmap.height * stretch];
    const unit = size * ratio * stretch;
    const x = origin.x + Math.round(at.x * scale + offset.x * unit - width / 2);
    const y = origin.y + Math.round(at.y * scale + offset.y * unit - height / 2);
    this.pen.drawImage(bitmap, x, y, width, height);
  }

  destroy() {
    for (const bitmap of this.#sprites.values()) bitmap.close();
    this.#sprites.clear();
  }

  /** @param {Sprite} sprite @param {number} unit In device pixels. */
  #bitmapOf(sprite, unit) {
    const key = `${sprite.key} ${unit}`;
    const cached = this.#sprites.get(key);
    if (cached) return cached;
    const { canvas } = this.#scratch;
    canvas.width = Math.ceil((sprite.width * unit) / 2) * 2;
    canvas.height = Math.ceil((sprite.height * unit) / 2) * 2;
    this.#scratch.save();
    this.#scratch.setTransform(unit, 0, 0, unit, canvas.width / 2, canvas.height / 2);
    sprite.paint(this.#scratch);
    this.#scratch.restore();
    const bitmap = canvas.transferToImageBitmap();
    this.#sprites.set(key, bitmap);
    for (const [oldKey, old] of this.#sprites) {
      if (this.#sprites.size <= SPRITE_CAPACITY) break;
      old.close();
      this.#sprites.delete(oldKey);
    }
    return bitmap;
  }
}
