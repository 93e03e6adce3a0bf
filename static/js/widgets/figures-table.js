/** A table whose rows each begin with a heading. */

/** @import { Child } from "./dom.js" */
import { el } from "./dom.js";

/**
 * A cell may be given as a ready-made `td`.
 * @param {Record<string, any>} attributes @param {string[]} headings @param {Child[][]} rows
 * @param {{caption?: string, current?: number}} [manner] `current` is the row in force now.
 */
export function figuresTable(attributes, headings, rows, { caption, current } = {}) {
  const cell = (/** @type {Child} */ content) =>
    content instanceof HTMLTableCellElement ? content : el("td", {}, content);
  const body = rows.map(([first, ...rest], index) =>
    el(
      "tr",
      { "aria-current": index === current && "true" },
      el("th", { scope: "row" }, first),
      rest.map(cell),
    ),
  );
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  const title = caption && el("caption", {}, caption);
  return el("table", attributes, title, el("thead", {}, head), el("tbody", {}, body));
}
