/** Depots, fuel dumps, junctions, bottlenecks and checkpoints. They make way for a counter. */

import { centreOf } from "../geometry.js";
import { AMBER, INK, PAPER, RED } from "../palette.js";
import { disc, fill, plate, stroke, write } from "../pen.js";

/** @import { Hex, Scene } from "../scene.js" */
/** @import { Sprite, Stage } from "../stage.js" */

export const SUPPLY_BLUE = "#1f5c8c";
const FUEL_BROWN = "#8a4a12";
const DEPOT_SPOT = [-27, 14];
/** From the hex's centre. Under a counter they keep off the badges of its neighbours. */
const SPOTS = {
  empty: [
    [-10, 10],
    [11, 10],
    [0, -9],
  ],
  occupied: [
    [-11, 29],
    [11, 29],
    [28, 22],
  ],
};

/** @type {Sprite} A fuel drum. */
export const DEPOT = {
  key: "depot",
  width: 22,
  height: 22,
  paint(pen) {
    stroke(pen, disc(0, 0, 8), PAPER, 2.4);
    fill(pen, disc(0, 0, 8), SUPPLY_BLUE);
    fill(pen, plate(8, 10.5, 1.6), PAPER);
    stroke(pen, new Path2D("M-4-1.8H4M-4 1.8H4"), SUPPLY_BLUE, 1);
  },
};

/** @type {Sprite} */
export const JUNCTION = {
  key: "junction",
  width: 24,
  height: 24,
  paint(pen) {
    const sign = new Path2D("M0-9.5L9.5 0L0 9.5L-9.5 0z");
    stroke(pen, sign, PAPER, 2.4);
    fill(pen, sign, FUEL_BROWN);
    stroke(pen, new Path2D("M0 5.4V.4L-3.4-3.2M0 .4L3.4-3.2"), PAPER, 2);
  },
};

/** @type {Sprite} A barrier, lowered across the road. */
export const CHECKPOINT = {
  key: "checkpoint",
  width: 28,
  height: 20,
  paint(pen) {
    const [pole, post] = [new Path2D("M-9-2H10"), new Path2D("M-9-4.5V6")];
    for (const part of [pole, post]) stroke(pen, part, INK, 6);
    stroke(pen, pole, PAPER, 3.6);
    stroke(pen, pole, RED, 3.6, [4, 3]);
    stroke(pen, post, PAPER, 2.4);
  },
};

/** A jerrycan. @param {number} points @returns {Sprite} */
export function dumpSprite(points) {
  return {
    key: `dump ${points}`,
    width: 22,
    height: 26,
    paint(pen) {
      const can = new Path2D("M-7-4L-3.5-8H7V9H-7zM-7.6-7.2L-5.4-9.6L-3.6-8L-5.8-5.6z");
      stroke(pen, can, PAPER, 2.6);
      fill(pen, can, FUEL_BROWN);
      stroke(pen, new Path2D("M-.5-5.6H4.5"), PAPER, 1.3);
      write(pen, String(points), { x: 0, y: 2.4 }, 10.5, PAPER, { room: 12 });
    },
  };
}

/** The road narrows round the battalions that may yet pass. @param {number} left @returns {Sprite} */
export function bottleneckSprite(left) {
  const [ground, print] = left > 0 ? [AMBER, INK] : [RED, "#ffffff"];
  return {
    key: `bottleneck ${left}`,
    width: 26,
    height: 22,
    paint(pen) {
      const sign = plate(20, 15, 3);
      stroke(pen, sign, left > 0 ? INK : PAPER, 2);
      fill(pen, sign, ground);
      stroke(pen, new Path2D("M-8-5Q-3.4 0-8 5M8-5Q3.4 0 8 5"), print, 1.3);
      write(pen, String(left), { x: 0, y: 0 }, 11, print, { room: 9 });
    },
  };
}

/** @param {Scene} scene @param {number} zoom */
export function logisticsMarks(scene, zoom) {
  const { depots, dumps, junctions, bottlenecks, checkpoints, stacks, contacts } = scene;
  const spread = Math.max(1, 0.7 / zoom);
  const placed = (
    /** @type {Hex} */ hex,
    /** @type {Sprite} */ sprite,
    /** @type {number[]} */ [across, down],
  ) => {
    const { x, y } = centreOf(hex);
    return { hex, sprite, at: { x: x + across * spread, y: y + down * spread } };
  };
  const marks = [
    ...dumps.map(({ hex, points }) => ({ hex, sprite: dumpSprite(points) })),
    ...bottlenecks.map(({ hex, left }) => ({ hex, sprite: bottleneckSprite(left) })),
    ...junctions.map((hex) => ({ hex, sprite: JUNCTION })),
    ...checkpoints.map((hex) => ({ hex, sprite: CHECKPOINT })),
  ];
  return [
    ...depots.map((hex) => placed(hex, DEPOT, DEPOT_SPOT)),
    ...marks.map(({ hex, sprite }, index) => {
      const isOccupied = stacks.has(hex) || contacts.some((contact) => contact.hex === hex);
      const spots = isOccupied ? SPOTS.occupied : SPOTS.empty;
      const before = marks.slice(0, index).filter((other) => other.hex === hex).length;
      return placed(hex, sprite, spots[before % spots.length]);
    }),
  ];
}

/** @param {Stage} stage @param {Scene} scene */
export function drawLogistics(stage, scene) {
  const size = Math.max(0.65, stage.markSize);
  for (const { sprite, at } of logisticsMarks(scene, stage.view.restingZoom)) {
    stage.stamp(sprite, at, size);
  }
}
