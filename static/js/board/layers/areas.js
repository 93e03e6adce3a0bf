/** Tints over whole regions of the map: night, fog, reach and interdiction. */

import { centreOf, grown, outlineOf, PITCH } from "../geometry.js";
import { neighbours } from "../hexes.js";
import { PAPER } from "../palette.js";
import { fill, stroke } from "../pen.js";

/** @import { Palette } from "../palette.js" */
/** @import { Hex, Scene } from "../scene.js" */
/** @import { Sprite, Stage } from "../stage.js" */

const NIGHT = "#1a2f6a30";

/** @type {WeakMap<Set<Hex>, Path2D>} */
const outlines = new WeakMap();

/** @param {Set<Hex>} hexes */
export function cachedOutline(hexes) {
  const outline = outlines.get(hexes) ?? outlineOf(hexes);
  outlines.set(hexes, outline);
  return outline;
}

/** Any hex and the six around it, moved to the origin. */
function flowerOutline() {
  const middle = "0303";
  const { x, y } = centreOf(middle);
  const outline = new Path2D();
  outline.addPath(outlineOf(new Set([middle, ...neighbours(middle)])), { e: -x, f: -y });
  return outline;
}

/** @type {Sprite} */
export const INTERDICTION = {
  key: "interdiction",
  width: PITCH * 3 + 8,
  height: PITCH * 3 + 8,
  paint(pen) {
    const flower = flowerOutline();
    const hatching = new Path2D();
    for (let x = -PITCH * 3; x <= PITCH * 3; x += 10) {
      hatching.moveTo(x - PITCH * 2, PITCH * 2);
      hatching.lineTo(x + PITCH * 2, -PITCH * 2);
    }
    stroke(pen, flower, `${PAPER}a0`, 4);
    stroke(pen, flower, "#a8321f", 2.2, [7, 4]);
    pen.clip(flower);
    stroke(pen, hatching, "#b8382250", 2);
  },
};

/** @param {Stage} stage @param {Scene} scene @param {Palette} palette */
export function drawAreas(stage, scene, palette) {
  const { weight, view } = stage;
  const { left, top, right, bottom } = grown(view.box, PITCH);
  const everything = new Path2D();
  everything.rect(left, top, right - left, bottom - top);
  stage.inWorld((pen) => {
    if (scene.night) fill(pen, everything, NIGHT);
    if (scene.sight) {
      const seen = cachedOutline(scene.sight);
      everything.addPath(seen);
      pen.fillStyle = palette.fog;
      // From afar nearly everything is fogged, and full fog would only dull the map.
      pen.globalAlpha = Math.min(1, 0.5 + view.zoom);
      pen.fill(everything, "evenodd");
      pen.globalAlpha = 1;
      stroke(pen, seen, "#39434d70", 1 / view.scale);
    }
    if (scene.reach.size > 0) {
      const reach = cachedOutline(scene.reach);
      fill(pen, reach, "#ffd04a40");
      stroke(pen, reach, "#fff6d8d0", 4.4 * weight);
      stroke(pen, reach, "#dc940c", 2 * weight);
    }
  });
  for (const hex of scene.interdicted) stage.stamp(INTERDICTION, centreOf(hex), view.restingZoom);
}
