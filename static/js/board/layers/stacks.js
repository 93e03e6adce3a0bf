/** The counters on the map. */

import { buriedSprite, COUNTER_WIDTH, contactSprite, counterSprite, detailAt } from "../counter.js";
import { centreOf, clamp, ORIGIN, PITCH } from "../geometry.js";
import { INK, PAPER } from "../palette.js";
import { disc, fill, stroke, write } from "../pen.js";

/** @import { Point } from "../geometry.js" */
/** @import { Piece, Scene } from "../scene.js" */
/** @import { Sprite, Stage } from "../stage.js" */

const STACK_OFFSET = 2.8;
const MOST_EDGES = 2;

/**
 * A counter's width on screen. It takes more of its hex as the map shrinks, to stay legible.
 * @param {number} zoom
 */
export function counterPixels(zoom) {
  const share = clamp(0.97 - 0.25 * zoom, 0.72, 0.84);
  return Math.max(11, Math.round(PITCH * zoom * share));
}

/** @param {number} count @returns {Sprite} */
export function countSprite(count) {
  return {
    key: `count ${count}`,
    width: 16,
    height: 16,
    paint(pen) {
      stroke(pen, disc(0, 0, 5.6), PAPER, 1.8);
      fill(pen, disc(0, 0, 5.6), INK);
      write(pen, String(count), ORIGIN, 9.5, PAPER);
    },
  };
}

/** @param {Stage} stage @param {Piece[]} pieces @param {Point} at */
export function stampStack(stage, pieces, at) {
  const pixels = counterPixels(stage.view.restingZoom);
  const detail = detailAt(pixels);
  const shown = pieces.slice(-1 - (detail === "symbol" ? 1 : MOST_EDGES));
  for (const [index, piece] of shown.entries()) {
    const shift = ((shown.length - 1) / 2 - index) * STACK_OFFSET;
    const sprite = index === shown.length - 1 ? counterSprite(piece, detail) : buriedSprite(piece);
    stage.stamp(sprite, at, pixels / COUNTER_WIDTH, { x: shift, y: shift });
  }
}

/** @param {Stage} stage @param {Scene} scene @param {Set<string>} away Pieces drawn elsewhere. */
export function drawStacks(stage, scene, away) {
  const pixels = counterPixels(stage.view.restingZoom);
  const size = pixels / COUNTER_WIDTH;
  const detail = detailAt(pixels);
  for (const { hex, piece } of scene.contacts) {
    if (!scene.stacks.get(hex)?.length && !away.has(piece.id))
      stage.stamp(contactSprite(piece, detail), centreOf(hex), size);
  }
  // East to west, so that the badges on a counter's right edge lie over its neighbour.
  const stacks = [...scene.stacks]
    .map(([hex, all]) => ({ at: centreOf(hex), pieces: all.filter(({ id }) => !away.has(id)) }))
    .filter(({ at, pieces }) => pieces.length > 0 && stage.shows(at))
    .sort((a, b) => b.at.x - a.at.x);
  for (const { at, pieces } of stacks) stampStack(stage, pieces, at);
  if (detail === "symbol") return;
  const badgeSize = Math.max(size, 0.8);
  for (const { at, pieces } of stacks) {
    if (pieces.length < 2) continue;
    stage.stamp(countSprite(pieces.length), at, badgeSize, {
      x: (-20.5 * size) / badgeSize,
      y: detail === "full" ? -1 : -5,
    });
  }
}
