/** The frame around the scenario's window, and the dimmed ground beyond it. */

import { boxOfHexes, boxOfMap, centreOf, grown, outlineOf } from "../geometry.js";
import { columnOf, hexesBetween, hexId, rowOf } from "../hexes.js";
import { BACKDROP, INK } from "../palette.js";
import { stroke, write } from "../pen.js";

/** @import { Box } from "../geometry.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Hex, MapData } from "../scene.js" */
/** @import { Sprite, Stage } from "../stage.js" */

const FRAME = "#f4efdf";

/** @param {Box} box */
function rectangle({ left, top, right, bottom }) {
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  return path;
}

/** @param {Pen} pen @param {Box} outer @param {Box} inner @param {string} colour */
function fillBetween(pen, outer, inner, colour) {
  const path = rectangle(outer);
  path.addPath(rectangle(inner));
  pen.fillStyle = colour;
  pen.fill(path, "evenodd");
}

/** @param {number} number @returns {Sprite} */
function numberSprite(number) {
  return {
    key: `coordinate ${number}`,
    width: 16,
    height: 12,
    paint: (pen) => write(pen, String(number).padStart(2, "0"), { x: 0, y: 0 }, 10, "#d9d6c8"),
  };
}

export class Surround {
  #map;
  #corners;
  #offcuts;

  /** @param {MapData} map @param {readonly Hex[]} corners North-west and south-east. */
  constructor(map, corners) {
    this.#map = boxOfMap(map);
    this.#corners = corners;
    this.hexes = new Set(hexesBetween(corners[0], corners[1]));
    this.box = boxOfHexes([...this.hexes]);
    // A straight frame takes in parts of hexes that are out of play.
    this.#offcuts = rectangle(this.box);
    this.#offcuts.addPath(outlineOf(this.hexes, [corners[0]]));
  }

  /** @param {Stage} stage */
  draw(stage) {
    const { zoom, box: visible } = stage.view;
    stage.inWorld((pen) => {
      pen.fillStyle = `${BACKDROP}55`;
      pen.fill(this.#offcuts, "evenodd");
      const beyond = grown(this.#map, visible.right - visible.left + visible.bottom - visible.top);
      fillBetween(pen, this.#map, this.box, `${BACKDROP}b8`);
      fillBetween(pen, beyond, this.#map, BACKDROP);
      stroke(pen, rectangle(grown(this.box, 2 / zoom)), INK, 6 / zoom);
      stroke(pen, rectangle(grown(this.box, 2 / zoom)), FRAME, 3.5 / zoom);
    });
    this.#drawCoordinates(stage);
  }

  /** @param {Stage} stage */
  #drawCoordinates(stage) {
    const [first, last] = this.#corners;
    const zoom = stage.view.restingZoom;
    const every = zoom >= 0.5 ? 1 : zoom >= 0.25 ? 5 : 10;
    const from = (/** @type {number} */ number) => Math.ceil(number / every) * every;
    for (let column = from(columnOf(first)); column <= columnOf(last); column += every) {
      const at = { x: centreOf(hexId(column, 1)).x, y: this.box.top };
      stage.stamp(numberSprite(column), at, 1, { x: 0, y: -13 });
    }
    for (let row = from(rowOf(first)); row <= rowOf(last); row += every) {
      const at = { x: this.box.left, y: centreOf(hexId(columnOf(first), row)).y };
      stage.stamp(numberSprite(row), at, 1, { x: -15, y: 0 });
    }
  }
}
