/** Short forms of the canvas calls that every layer makes. */

import { SANS } from "./palette.js";

/** @import { Point } from "./geometry.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

/**
 * @template {Pen} T
 * @param {T | null} context
 * @returns {T}
 */
export function required(context) {
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/**
 * Lines and marks shrink more slowly than the map, so that they still read from afar.
 * @param {number} zoom @returns {number} What to multiply their size in the world by.
 */
export function emphasis(zoom) {
  return Math.max(1, zoom ** -0.5);
}

/** @param {Point[]} points */
export function line(points, path = new Path2D()) {
  path.moveTo(points[0].x, points[0].y);
  for (let index = 1; index < points.length; index++) path.lineTo(points[index].x, points[index].y);
  return path;
}

/** @param {Point[]} points */
export function polygon(points, path = new Path2D()) {
  line(points, path).closePath();
  return path;
}

/** @param {number} x @param {number} y @param {number} radius */
export function disc(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, Math.PI * 2);
  return path;
}

/**
 * A rounded rectangle, centred on the origin.
 * @param {number} width @param {number} height @param {number} radius
 */
export function plate(width, height, radius) {
  const path = new Path2D();
  path.roundRect(-width / 2, -height / 2, width, height, radius);
  return path;
}

/** @param {Pen} pen @param {Path2D} path @param {string | CanvasGradient} colour */
export function fill(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/**
 * @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width
 * @param {number[]} [dashes]
 */
export function stroke(pen, path, colour, width, dashes) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.lineCap = dashes ? "butt" : "round";
  if (dashes) pen.setLineDash(dashes);
  pen.stroke(path);
  if (dashes) pen.setLineDash([]);
}

/**
 * Bold text centred on a point, squeezed if it would be wider than `room`.
 * @param {Pen} pen @param {string} text @param {Point} at @param {number} size
 * @param {string} colour @param {{room?: number, face?: string}} [options]
 */
export function write(pen, text, at, size, colour, { room, face = SANS } = {}) {
  pen.font = `bold ${size}px ${face}`;
  pen.textAlign = "center";
  // Browsers disagree on where "middle" is; capitals and digits stand 0.72 of the size tall.
  pen.textBaseline = "alphabetic";
  pen.fillStyle = colour;
  pen.fillText(text, at.x, at.y + size * 0.36, room);
}

/**
 * Draws with the origin moved to a point and turned.
 * @param {Pen} pen @param {Point} at @param {number} angle @param {() => void} draw
 */
export function placed(pen, at, angle, draw) {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  draw();
  pen.restore();
}
