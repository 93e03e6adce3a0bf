/** The Formations tab: the chain of command, with its colours and orders. */

import { button, el } from "../../../widgets/dom.js";
import { FORMATIONS, formationsOf, LATER_ORDERS, unitsUnder } from "../document/forces.js";
import { removeButton } from "../forms/controls.js";
import { formFor } from "../forms/form.js";
import { addButton, listGrid } from "../forms/grid.js";

/** @import { Editor } from "../editor.js" */

const ADVICE =
  "The computer's general takes the places under Advance in turn, or keeps those under Hold.";

/** @param {Editor} editor */
export function formationsTab(editor) {
  const newRow = (side = "us") => ({
    name: `Formation ${formationsOf(editor.doc).length + 1}`,
    side,
  });
  const ending = (/** @type {number} */ row) => {
    const select = () => editor.select(unitsUnder(editor.doc, formationsOf(editor.doc)[row]));
    return el(
      "div",
      { class: "chips" },
      button("Select its units", select, { class: "small", "data-key": `select ${row}` }),
      removeButton(editor, FORMATIONS, row, `the formation in row ${row + 1}`),
    );
  };
  const heading = (/** @type {number} */ row) => row + 1;
  return [
    el(
      "p",
      { class: "actions whole" },
      addButton(editor, FORMATIONS, "Add a US formation", () => newRow("us")),
      addButton(editor, FORMATIONS, "Add a German formation", () => newRow("german")),
      el("span", { class: "soft" }, ADVICE),
    ),
    listGrid(editor, FORMATIONS, "Formations", { newRow, ending, heading }),
    formFor(editor, LATER_ORDERS),
  ];
}
