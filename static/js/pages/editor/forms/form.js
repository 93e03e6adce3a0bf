/** The form for any part of the document, chosen by its shape. */

import { el } from "../../../widgets/dom.js";
import { listAt } from "../document/values.js";
import { control, keyOf, markButton } from "./controls.js";
import { addButton, columnsOf, grid, keysOf, listGrid } from "./grid.js";
import { helpFor, labelOf, titleOf, wordFor } from "./labels.js";
import { resultTable } from "./result-table.js";

/** @import { Child } from "../../../widgets/dom.js" */
/** @import { Path } from "../document/values.js" */
/** @import { Editor } from "../editor.js" */

const DAY_MS = 24 * 3600 * 1000;

/** @param {Editor} editor @param {Path} path @returns {HTMLElement} */
export function formFor(editor, path) {
  const [shape, title] = [editor.shapeAt(path), titleOf(path)];
  if (path.at(-1) === "table") return group(path, title, resultTable(editor, path));
  if (shape.fields) return group(path, title, record(editor, path));
  if (shape.entry?.fields) return group(path, title, records(editor, path));
  if (shape.entry?.choices) return group(path, title, ticks(editor, path));
  if (shape.entry?.kind.startsWith("hex")) return group(path, title, control(editor, path, title));
  const input = control(editor, path, title);
  const isWide = input instanceof HTMLTextAreaElement || shape.entry || path.at(-1) === "title";
  const help = helpFor(path);
  const kind = `${shape.kind === "flag" ? "tick" : "field"} ${isWide || help ? "whole" : ""}`;
  return el("label", { class: kind }, title, input, help && el("small", {}, help));
}

/** @param {Path} path @param {string} title @param {...(Child | Child[])} contents */
export function group(path, title, ...contents) {
  const help = helpFor(path);
  return el(
    "fieldset",
    { class: "group", "data-place": keyOf(path), tabindex: -1 },
    el("legend", {}, title),
    help && el("small", { class: "whole" }, help),
    ...contents,
  );
}

/** One whose keys are all alike rows of figures is a grid. @param {Editor} editor @param {Path} path @returns {Child[]} */
export function record(editor, path) {
  const shape = editor.shapeAt(path);
  const [rows, fields] = [keysOf(shape), Object.values(shape.fields ?? {})];
  const areAlike = fields.every((f) => f.fields && `${keysOf(f)}` === `${keysOf(fields[0])}`);
  const tableFirst = [...rows].sort((a, b) => Number(b === "table") - Number(a === "table"));
  if (!areAlike) return tableFirst.map((key) => formFor(editor, [...path, key]));
  const columns = columnsOf(editor, [...path, rows[0]]);
  return [grid(editor, { path, label: labelOf(path), rows, columns, heading: wordFor })];
}

/** @param {Editor} editor @param {Path} path */
function records(editor, path) {
  const [title, { entry }] = [titleOf(path), editor.shapeAt(path)];
  if (entry?.fields?.hex) {
    const heading = (/** @type {number} */ row) =>
      editor.doc.map.places.find(({ hex }) => hex === listAt(editor.doc, path)[row].hex)?.name ??
      row + 1;
    return [markButton(editor, path, title), listGrid(editor, path, title, { heading })];
  }
  const newRow = () => (entry?.fields?.[0] ? [null, null] : followingRow(editor, path));
  // Levels and bands end with one that takes the rest.
  const endsOpen = Boolean(entry?.fields?.from || entry?.fields?.to);
  const add = addButton(editor, path, "Add a row", newRow, endsOpen);
  return [listGrid(editor, path, title, { newRow }), add];
}

/** A new exit or order is the attacker's. A new day follows the last, and is like it. @param {Editor} editor @param {Path} path */
function followingRow(editor, path) {
  if (path.at(-1) === "exits") return { side: editor.doc.scenario.first_side, points: 1 };
  if (path.at(-1) === "later_orders") return { side: editor.doc.scenario.first_side };
  const last = listAt(editor.doc, path).at(-1);
  const date = last?.date && new Date(Date.parse(last.date) + DAY_MS).toJSON()?.slice(0, 10);
  return date ? { ...last, date } : {};
}

/** @param {Editor} editor @param {Path} path */
function ticks(editor, path) {
  const choices = editor.shapeAt(path).entry?.choices ?? [];
  return choices.map((choice) => {
    const checked = listAt(editor.doc, path).includes(choice);
    const onchange = () => {
      const others = listAt(editor.doc, path).filter((each) => each !== choice);
      editor.set(path, checked ? others : [...others, choice]);
    };
    const attributes = {
      type: "checkbox",
      checked,
      onchange,
      "data-key": keyOf([...path, choice]),
    };
    const help = helpFor([...path, choice]);
    const kind = `tick ${help ? "whole" : ""}`;
    return el(
      "label",
      { class: kind },
      wordFor(choice),
      el("input", attributes),
      help && el("small", {}, help),
    );
  });
}
