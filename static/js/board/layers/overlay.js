/** An overlay: the ground that a side sees, supplies or can shell, or what is worth points. */

import { centreOf, grown, PITCH } from "../geometry.js";
import { hexesBeside } from "../hexes.js";
import { INK, PAPER, RED } from "../palette.js";
import { fill, line, stroke } from "../pen.js";
import { cachedOutline } from "./areas.js";
import { hang, pillSprite } from "./orders.js";

/** @import { Hexside, Overlay } from "../scene.js" */
/** @import { Stage } from "../stage.js" */

const SHADE = "#141c247a";

/** @type {WeakMap<Hexside[], Path2D>} */
const networks = new WeakMap();

/** @param {Hexside[]} roads */
function networkOf(roads) {
  const cached = networks.get(roads);
  if (cached) return cached;
  const network = new Path2D();
  for (const side of roads) line(hexesBeside(side).map(centreOf), network);
  networks.set(roads, network);
  return network;
}

/**
 * Shade, a dashed edge and a solid one tell the parts apart without their colour.
 * @param {Stage} stage @param {Overlay | null} overlay
 */
export function drawOverlayBelow(stage, overlay) {
  if (!overlay) return;
  const { weight, view } = stage;
  const { left, top, right, bottom } = grown(view.box, PITCH);
  const [area, core] = [overlay.area, overlay.core].map(cachedOutline);
  const outside = new Path2D(area);
  outside.rect(left, top, right - left, bottom - top);
  stage.inWorld((pen) => {
    pen.fillStyle = SHADE;
    pen.fill(outside, "evenodd");
    fill(pen, core, `${overlay.colour}1c`);
    stroke(pen, area, PAPER, 4.6 * weight);
    stroke(pen, area, overlay.colour, 2.4 * weight, [8 * weight, 5 * weight]);
    stroke(pen, core, overlay.colour, 2.4 * weight);
    stroke(pen, networkOf(overlay.roads), PAPER, 7.5 * weight);
    stroke(pen, networkOf(overlay.roads), overlay.colour, 4.5 * weight);
  });
}

/** @param {Stage} stage @param {Overlay | null} overlay */
export function drawOverlayAbove(stage, overlay) {
  for (const { hex, text, alarm } of overlay?.labels ?? []) {
    hang(stage, pillSprite(text, alarm ? RED : INK, "#ffffff"), hex, -1);
  }
}
