/** Contour lines, traced through the relief's samples by marching squares. */

import { mix } from "./noise.js";
import { SPACING } from "./relief.js";

/** @import { Relief } from "./relief.js" */
/** @import { Sheet } from "./tile.js" */

const INTERVAL_METRES = 20;
/** A square's corners, clockwise from the north-west and back to it. */
const ACROSS = [0, 1, 1, 0, 0];
const DOWN = [0, 0, 1, 1, 0];

/**
 * Joins, in pairs, the points where each level crosses one square's sides.
 * @param {Path2D} path @param {Relief} relief @param {number} column @param {number} row
 */
function traceSquare(path, { height, columns, left, top }, column, row) {
  const levels = ACROSS.map(
    (across, corner) => height[(row + DOWN[corner]) * columns + column + across] / INTERVAL_METRES,
  );
  const highest = Math.max(...levels);
  for (let level = Math.ceil(Math.min(...levels)); level < highest; level++) {
    let isStart = true;
    for (let side = 0; side < 4; side++) {
      if (levels[side] > level === levels[side + 1] > level) continue;
      const share = (level - levels[side]) / (levels[side + 1] - levels[side]);
      const x = left + (column + mix(ACROSS[side], ACROSS[side + 1], share)) * SPACING;
      const y = top + (row + mix(DOWN[side], DOWN[side + 1], share)) * SPACING;
      if (isStart) path.moveTo(x, y);
      else path.lineTo(x, y);
      isStart = !isStart;
    }
  }
}

/** @param {Sheet} sheet @param {Relief} relief */
export function paintContours({ pen, box, palette, zoom }, relief) {
  if (relief.isFlat) return;
  const path = new Path2D();
  const firstColumn = Math.max(0, Math.floor((box.left - relief.left) / SPACING) - 1);
  const firstRow = Math.max(0, Math.floor((box.top - relief.top) / SPACING) - 1);
  const lastColumn = Math.min(relief.columns - 2, (box.right - relief.left) / SPACING + 1);
  const lastRow = Math.min(relief.rows - 2, (box.bottom - relief.top) / SPACING + 1);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++)
      traceSquare(path, relief, column, row);
  }
  pen.strokeStyle = `${palette.shadow}30`;
  pen.lineWidth = 0.8 / Math.sqrt(zoom);
  pen.lineCap = "butt";
  pen.stroke(path);
}
