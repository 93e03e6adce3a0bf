/** The checker's findings, each with a jump to its hex and to its row or field. */

import { messageOf, request } from "../../requests.js";
import { button, byId, el, fill } from "../../widgets/dom.js";
import { counted } from "../../widgets/words.js";
import { unitsOf } from "./document/forces.js";
import { isHex } from "./document/values.js";
import { keyOf } from "./forms/controls.js";
import { predicateOf, subjectOf } from "./forms/labels.js";
import { charts } from "./tabs/charts.js";
import { tabFor } from "./tabs/settings.js";
import { turnToRow } from "./tabs/unit-table.js";

/** @import { Canvas } from "./canvas/canvas.js" */
/** @import { Saver } from "./document/saver.js" */
/** @import { Path } from "./document/values.js" */
/** @import { Editor, Finding } from "./editor.js" */
/** @import { Sheet } from "./sheet.js" */

const MOST_LISTED = 100;
const RETRY_MS = 5000;

/** @param {Editor} editor @param {Saver} saver @param {Sheet} sheet @param {Canvas} canvas @returns {() => Promise<void>} Checks the saved draft. */
export function watchProblems(editor, saver, sheet, canvas) {
  let [isAsking, checked] = [false, ""];
  const latest = () => `${saver.id} ${saver.revision}`;

  /** @param {Path} keys */
  function goToField(keys) {
    if (keys[1] === "units" && typeof keys[2] === "number") turnToRow(keys[2]);
    if (keys[0] === "charts" && editor.shapeAt(keys.slice(0, 2))) charts.shown = String(keys[1]);
    const isSide = keys.length === 2 && (keys[1] === "us" || keys[1] === "german");
    sheet.show(keys[1] === "units" && keys.length === 2 ? "Units" : tabFor(keys));
    editor.redraw();
    const field = fieldFor(isSide ? [...keys, "sources"] : keys);
    field?.scrollIntoView({ block: "center", inline: "center" });
    field?.focus({ preventScroll: true });
  }

  /** @param {Finding} finding */
  function line({ keys, cause, hex, warning }) {
    const unit = keys[1] === "units" ? unitsOf(editor.doc)[Number(keys[2])] : undefined;
    const subject = unit
      ? subjectOf(keys.slice(3), String(unit.label ?? `Row ${Number(keys[2]) + 1}`))
      : subjectOf(keys.slice(1));
    const goToHex = () => {
      if (unit) {
        sheet.show("Units");
        editor.select([unit]);
      }
      if (isHex(hex)) canvas.goTo(hex);
    };
    return el(
      "li",
      { class: warning ? "doubt" : "fault" },
      el("span", {}, el("strong", {}, warning && "Warning. ", subject), predicateOf(cause)),
      isHex(hex) && button("Hex", goToHex, { class: "small", "aria-label": `Hex of ${subject}` }),
      button(unit ? "Row" : "Show", () => goToField(keys), {
        class: "small",
        "aria-label": `${unit ? "Row of" : "Show"} ${subject}`,
      }),
    );
  }

  function draw() {
    const warnings = editor.findings.filter((finding) => finding.warning).length;
    const errors = editor.findings.length - warnings;
    const doubts = warnings > 0 ? `, ${counted(warnings, "warning")}` : "";
    byId("verdict").textContent = (errors ? counted(errors, "problem") : "No problems") + doubts;
    byId("problems").classList.toggle("sound", errors === 0);
    fill(byId("problem-list"), editor.findings.slice(0, MOST_LISTED).map(line));
    markFaults(editor);
  }

  return async function check() {
    if (isAsking || checked === latest()) return;
    isAsking = true;
    try {
      while (checked !== latest()) {
        const asked = latest();
        editor.findings = (await request(`${saver.address}/problems`)).problems;
        checked = asked;
        draw();
      }
    } catch (error) {
      byId("verdict").textContent = `Not checked. ${messageOf(error)}`;
      setTimeout(check, RETRY_MS);
    }
    isAsking = false;
  };
}

/** The control for a value, or else for the nearest thing that holds it. @param {Path} keys @returns {HTMLElement | null} */
function fieldFor(keys) {
  const key = CSS.escape(keyOf(keys));
  const found = ["key", "place"].map((by) => byId("pages").querySelector(`[data-${by}="${key}"]`));
  const field = found.find((each) => each instanceof HTMLElement);
  return field ?? (keys.length > 1 ? fieldFor(keys.slice(0, -1)) : null);
}

/** @param {Editor} editor */
export function markFaults({ findings }) {
  const faulty = new Set(findings.flatMap(({ keys, warning }) => (warning ? [] : keyOf(keys))));
  for (const field of byId("pages").querySelectorAll("input, select, textarea, .chip, tr")) {
    field.classList.toggle("faulty", faulty.has(field.getAttribute("data-key") ?? ""));
  }
}
