/**
 * The canvases that every tile is painted with. Without a graphics card, Chromium makes a worker
 * wait for the page's thread each time that it begins a new one.
 */

import { required } from "../pen.js";

/** @typedef {"tile" | "wash" | "trees"} Use */

/** Enough for a tile, and for a wash's spare pixels round it. */
const USUAL_SIDE = 386;
/** @type {Map<Use, OffscreenCanvasRenderingContext2D>} */
const pens = new Map();

/** A pen whose canvas has a blank square at its top left. @param {Use} use @param {number} side */
export function scratch(use, side) {
  let pen = pens.get(use);
  if (!pen || pen.canvas.width < side) {
    // Thousands of tiny marks are quicker in memory than on a graphics card.
    const settings = { alpha: use !== "tile", willReadFrequently: true };
    pen = required(new OffscreenCanvas(side, side).getContext("2d", settings));
    pens.set(use, pen);
  }
  pen.resetTransform();
  pen.clearRect(0, 0, side, side);
  return pen;
}

/** Begins them all, before the page is busy. */
export function prepareScratch() {
  for (const use of /** @type {Use[]} */ (["tile", "wash", "trees"])) scratch(use, USUAL_SIDE);
}
