/** A sheet of tracing paper over the board, for a column's routes and the keyboard's cursor. */

import { counterIcon } from "../board/counter.js";
import { between, centreOf, cornersAround, PITCH, RADIUS } from "../board/geometry.js";
import { pieceFor } from "../state/pieces.js";
import { byId, el, svg } from "../widgets/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Point } from "../board/geometry.js" */
/** @import { Hex } from "../board/scene.js" */
/** @import { Page } from "../main.js" */
/** @import { State } from "../state/store.js" */

const GHOST_PX = 50;
/** How far each counter of a stack peeps out from under the next. */
const FAN = 5;

/** @param {Page} page */
export function startTracing({ store, map }) {
  const sheet = el("div");
  byId("board").prepend(el("div", { class: "tracing", "aria-hidden": "true" }, sheet));
  let frame = 0;
  const keepInRegister = () => {
    if (!map.board) return;
    const { x, y, zoom } = registerOf(map.board);
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    sheet.style.setProperty("--pen", String(Math.max(1, zoom ** -0.7)));
    frame = requestAnimationFrame(keepInRegister);
  };
  store.watch(["plan", "waypoints", "cursor", "audience"], (state) => {
    cancelAnimationFrame(frame);
    const marks = [...routes(state), ...ghosts(state), ...cursor(state), ...flags(state)];
    sheet.replaceChildren(...marks);
    if (marks.length > 0) keepInRegister();
    else sheet.removeAttribute("style");
  });
}

/** Where the world's origin lies in the board's element, and the scale. @param {Board} board */
export function registerOf(board) {
  const { left, top } = byId("board").getBoundingClientRect();
  const [origin, below] = [board.pointOf("0101"), board.pointOf("0102")];
  return { x: origin.x - left, y: origin.y - top, zoom: (below.y - origin.y) / PITCH };
}

/** @param {State} state */
function routes({ plan, position, waypoints }) {
  const paths = (plan?.moves ?? []).map(({ units, path }) => {
    const from = position.units.get(units[0])?.hex ?? path[0];
    const [start, ...rest] = [from, ...path].map(centreOf);
    return [between(start, rest[0], 0.38), ...rest]; // from the counter's edge, leaving it legible
  });
  // What is left for later turns is shown as the crow flies, from the head of the column.
  const head = plan?.moves?.[0].path ?? [];
  const passed = head.reduce((count, hex) => count + Number(hex === waypoints[count]), 0);
  const onward = [...head.slice(-1), ...waypoints.slice(passed)].map(centreOf);
  return paths.length > 0 ? [drawing("onward", [onward]), drawing("routes", paths)] : [];
}

/** @param {State} state */
function ghosts(state) {
  /** @type {Map<Hex, number>} */
  const heights = new Map();
  return (state.plan?.moves ?? []).flatMap(({ units, path }) => {
    const end = path[path.length - 1];
    const going = units.flatMap((id) => state.position.units.get(id) ?? []);
    return going.map((unit) => {
      const height = heights.get(end) ?? 0;
      heights.set(end, height + 1);
      const piece = { ...pieceFor(state, unit), selected: false, spent: false };
      const ghost = el("div", { class: "ghost" }, counterIcon(piece, GHOST_PX));
      const { x, y } = centreOf(end);
      return placed(ghost, { x: x + 3 - height * FAN, y: y - height * FAN });
    });
  });
}

/** @param {State} state */
function flags({ waypoints }) {
  return waypoints.flatMap((hex, index) => {
    const label = index === waypoints.length - 1 ? "Goal" : index + 1;
    const { x, y } = centreOf(hex);
    const flag = placed(el("span", { class: "flag" }, label), { x, y: y + PITCH / 2 });
    return [drawing("waypoint", [outline(hex, RADIUS - 1.5)]), flag];
  });
}

/** @param {State} state */
function cursor(state) {
  return state.cursor ? [drawing("cursor", [outline(state.cursor, RADIUS + 2)])] : [];
}

/** @param {Hex} hex @param {number} radius */
function outline(hex, radius) {
  const corners = cornersAround(centreOf(hex), radius);
  return [...corners, corners[0]];
}

/** Each line is drawn twice: its casing, then its colour. @param {string} kind @param {Point[][]} lines */
function drawing(kind, lines) {
  const shape = lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`).join("");
  const coats = ["casing", "colour"].map((coat) => svg("path", { class: coat, d: shape }));
  return svg("svg", { class: kind }, ...coats);
}

/** @param {HTMLElement} element @param {Point} point */
function placed(element, { x, y }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}
