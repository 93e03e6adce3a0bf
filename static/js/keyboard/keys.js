/** The keys that give orders, and the buttons that stand for some of them. */

import { endPhase } from "../orders/cautions.js";
import { addWaypoint, dropWaypoint, selectFormation } from "../orders/columns.js";
import { focusMap, moveCursor } from "../orders/cursor.js";
import { visitNext } from "../orders/next-stack.js";
import { showSheet } from "../panels/sheet.js";
import { unitsIn } from "../state/position.js";
import { isOwnPhase, NO_ROUTE } from "../state/store.js";
import { button, byId, icon } from "../widgets/dom.js";
import { isForThePage, shortcutOf } from "../widgets/shortcuts.js";
import { openHelp } from "./help.js";
import { openArmy } from "./order-of-battle.js";
import { openSearch } from "./search.js";

/** @import { Page } from "../main.js" */
/** @typedef {(page: Page, shift: boolean) => unknown} Action */

const STRIDE = 5;
/** Holding any other key down must not give order after order. */
const REPEATING = /^(Arrow.*|[-+=])$/;

/** @type {Record<string, Action>} These belong to a control while one has the focus. */
const ON_THE_MAP = {
  ArrowLeft: (page, shift) => step(page, -1, 0, shift),
  ArrowRight: (page, shift) => step(page, 1, 0, shift),
  ArrowUp: (page, shift) => step(page, 0, -1, shift),
  ArrowDown: (page, shift) => step(page, 0, 1, shift),
  Enter: pick,
  " ": pick,
};

/** @type {Record<string, Action>} */
const ANYWHERE = {
  Escape: cancel,
  Backspace: dropWaypoint,
  n: (page, shift) => {
    visitNext(page, shift ? -1 : 1);
    focusMap();
  },
  f: gather,
  w: (page) => {
    const hex = pointedAt(page);
    if (hex) addWaypoint(page, hex);
  },
  u: ({ store, commander }) => isOwnPhase(store.state) && commander.give({ type: "undo" }),
  e: (page) => isOwnPhase(page.store.state) && endPhase(page, { byKey: true }),
  m: focusMap,
  p: focusOrders,
  o: openArmy,
  "/": openSearch,
  "?": openHelp,
  "+": () => byId("zoom-in").click(),
  "=": () => byId("zoom-in").click(),
  "-": () => byId("zoom-out").click(),
};

/** @param {Page} page */
export function startKeys(page) {
  addEventListener("keydown", (event) => {
    const action = page.store.state.audience && actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(shortcutOf(event))) action(page, event.shiftKey);
  });

  /** @param {string} picture @param {string} name @param {string} key */
  const tool = (picture, name, key) => {
    const attributes = { "aria-label": name, title: `${name} (${key})`, "aria-keyshortcuts": key };
    const act = () => ANYWHERE[key.toLowerCase()](page, false);
    byId("tools").append(button(icon(picture), act, attributes));
  };
  tool("search", "Find on the map", "/");
  if (page.chair !== "watch") tool("tree", "Order of battle", "O");
  tool("keys", "Keys and gestures", "?");
}

/** @param {KeyboardEvent} event @returns {Action | null} */
function actionFor(event) {
  const { target, defaultPrevented } = event;
  if (!isForThePage(event) || defaultPrevented || !(target instanceof Element)) return null;
  const key = shortcutOf(event);
  return (target.matches("body, #map-focus") && ON_THE_MAP[key]) || ANYWHERE[key];
}

/** @param {Page} page */
function pointedAt({ store }) {
  return store.state.cursor ?? store.state.hover;
}

/** @param {Page} page @param {number} east @param {number} south @param {boolean} far */
function step(page, east, south, far) {
  const hexes = far ? STRIDE : 1;
  moveCursor(page, east * hexes, south * hexes);
  focusMap();
}

/** @param {Page} page @param {boolean} shift */
function pick(page, shift) {
  const hex = pointedAt(page);
  if (hex) page.commander.pick(hex, { shift });
}

/** @param {Page} page */
function cancel({ store, commander }) {
  const { pinned, waypoints, plotting } = store.state;
  if (pinned || plotting || waypoints.length > 0) store.set(NO_ROUTE);
  else commander.clear();
}

/** @param {Page} page */
function gather(page) {
  const { selection, position, audience } = page.store.state;
  const under = unitsIn(position, pointedAt(page) ?? "").find(({ side }) => side === audience);
  const id = selection[0] ?? under?.id;
  if (id) selectFormation(page, id);
  else page.store.set({ refusal: "First select one of the formation’s units." });
}

/** The likeliest order: the attack, or else the first that is offered and allowed. */
function focusOrders() {
  showSheet("details");
  const selectors = [".danger", ".offers :is(button, input)", "button, input"];
  const controls = selectors.flatMap((selector) => [...byId("details").querySelectorAll(selector)]);
  const first = controls.find(
    (one) => one.getClientRects().length > 0 && !one.matches("[aria-disabled=true]"),
  );
  if (first instanceof HTMLElement) first.focus();
}
