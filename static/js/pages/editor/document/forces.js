/** Adding, moving, copying and deleting units and formations. Each gives a new document. */

import { columnOf, hexId, neighbours, rowOf } from "../../../board/hexes.js";
import { isHex, listAt, withValue } from "./values.js";

/** @import { Doc, Row } from "./values.js" */

export const UNITS = ["scenario", "units"];
export const FORMATIONS = ["scenario", "formations"];
export const LATER_ORDERS = ["scenario", "later_orders"];

/** @param {Doc} doc @returns {Row[]} */
export const unitsOf = (doc) => listAt(doc, UNITS);
/** @param {Doc} doc @returns {Row[]} */
export const formationsOf = (doc) => listAt(doc, FORMATIONS);
/** @param {Row} formation @returns {string} */
export const knownAs = (formation) => formation.short ?? formation.name ?? "";

/** @param {Row[]} formations @param {string} side @param {unknown} name */
export function findFormation(formations, side, name) {
  const wanted = String(name).toLowerCase();
  const own = formations.filter((each) => each.side === side);
  const called = (/** @type {unknown} */ text) => String(text).toLowerCase() === wanted;
  return own.find((each) => called(knownAs(each))) ?? own.find((each) => called(each.name));
}

/** Its units, and those of every formation under it. @param {Doc} doc @param {Row} formation */
export function unitsUnder(doc, formation) {
  const all = formationsOf(doc);
  const family = new Set([formation]);
  for (const member of family) {
    for (const each of all)
      if (findFormation(all, each.side, each.parent) === member) family.add(each);
  }
  const names = new Set([...family].flatMap((each) => [each.name, knownAs(each)]));
  return unitsOf(doc).filter((unit) => unit.side === formation.side && names.has(unit.formation));
}

/**
 * Adds the formations that units name and the document lacks.
 * @param {Doc} doc @param {Row[]} units
 * @param {Row[]} known Where their colours and superiors may be found. Their orders are left out.
 */
export function withFormationsFor(doc, units, known) {
  const formations = [...formationsOf(doc)];
  /** @param {string} side @param {string | undefined} name */
  const enlist = (side, name) => {
    if (!name || findFormation(formations, side, name)) return;
    const { advance: _, hold: __, ...found } = findFormation(known, side, name) ?? { name, side };
    formations.push(found);
    enlist(side, /** @type {Row} */ (found).parent);
  };
  for (const unit of units) enlist(unit.side, unit.formation);
  return withValue(doc, FORMATIONS, formations);
}

/** Each gets an id that is not taken. @param {Doc} doc @param {Row[]} units @returns {Row[]} */
export function withFreeIds(doc, units) {
  const taken = new Set(unitsOf(doc).map((unit) => unit.id));
  return units.map((unit) => {
    let id = unit.id;
    for (let n = 2; taken.has(id); n++) id = `${String(unit.id).slice(0, 35)}-${n}`;
    taken.add(id);
    return { ...unit, id };
  });
}

/** @param {Doc} doc @param {Set<string>} ids @param {(unit: Row) => Row | null} change */
export function withEach(doc, ids, change) {
  const units = unitsOf(doc).flatMap((unit) => (ids.has(unit.id) ? (change(unit) ?? []) : unit));
  return withValue(doc, UNITS, units);
}

/** A hex after the step that takes `from` to `to`, so that a group keeps its shape. @param {string} hex @param {string} from @param {string} to */
export function shifted(hex, from, to) {
  const slant = (/** @type {string} */ at) => rowOf(at) - Math.floor((columnOf(at) - 1) / 2);
  const column = columnOf(hex) + columnOf(to) - columnOf(from);
  const row = slant(hex) + slant(to) - slant(from) + Math.floor((column - 1) / 2);
  const onMap = (/** @type {number} */ n) => Math.max(1, Math.min(99, n));
  return hexId(onMap(column), onMap(row));
}

/** @param {Row[]} units @param {string} from @param {string} to @returns {Row[]} */
export function moved(units, from, to) {
  return units.map((unit) => ({
    ...unit,
    hex: isHex(unit.hex) ? shifted(unit.hex, from, to) : to,
  }));
}

/** Two to a hex, in the nearest that are empty. @param {Doc} doc @param {Row[]} units @param {string} centre @param {Set<string>} ground */
export function spread(doc, units, centre, ground) {
  const held = new Set(unitsOf(doc).map((unit) => !unit.arrives && unit.hex));
  const near = new Set([centre]);
  /** @type {string[]} */
  const free = [];
  for (const hex of near) {
    if (!held.has(hex)) free.push(hex);
    if (2 * free.length >= units.length) break;
    for (const next of neighbours(hex)) if (ground.has(next)) near.add(next);
  }
  return units.map((unit, index) => ({ ...unit, hex: free[index >> 1] ?? centre }));
}

/** Units, subordinates and orders follow a formation to its new name. @param {Doc} before @param {Doc} after @param {number} index */
export function followingRename(before, after, index) {
  const [was, now] = [before, after].map((doc) => formationsOf(doc)[index]);
  if (!was || !knownAs(now)) return after;
  /** @param {string} key @returns {(row: Row) => Row} */
  const follow = (key) => (row) =>
    row[key] && findFormation(formationsOf(before), row.side, row[key]) === was
      ? { ...row, [key]: knownAs(now) }
      : row;
  const units = withValue(after, UNITS, unitsOf(after).map(follow("formation")));
  const tree = withValue(units, FORMATIONS, formationsOf(after).map(follow("parent")));
  const orders = listAt(after, LATER_ORDERS).map(follow("formation"));
  return orders.length > 0 ? withValue(tree, LATER_ORDERS, orders) : tree;
}
