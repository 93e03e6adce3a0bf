/** The Files dialog: downloads, and imports from files or pasted rows. */

import { messageOf, Refused, request } from "../../requests.js";
import { openDialog } from "../../widgets/dialog.js";
import { button, el, fill } from "../../widgets/dom.js";
import { counted } from "../../widgets/words.js";
import { UNITS, unitsOf, withFormationsFor } from "./document/forces.js";
import { withValue } from "./document/values.js";

/** @import { Saver } from "./document/saver.js" */
/** @import { Row } from "./document/values.js" */
/** @import { Editor } from "./editor.js" */

const MOST_BYTES = 2_000_000;
const MOST_LISTED = 50;
const DOWNLOADS = { zip: "Everything, as a zip", toml: "One TOML file", csv: "Units as CSV" };

/** @param {Editor} editor @param {Saver} saver @param {string} [pasted] Rows to import at once. */
export function openFiles(editor, saver, pasted = "") {
  const outcome = el("div", { class: "stack", role: "status" });
  const picker = el("input", { type: "file", multiple: true });
  picker.accept = ".toml,.csv,.tsv,.txt,.xlsx,.xls,.ods,.zip";
  const rows = el("textarea", { rows: 2, wrap: "off" }, pasted);

  /** @param {string} text @param {string[]} lines @param {string} [kind] */
  const report = (text, lines, kind) => {
    const more = lines.length > MOST_LISTED && `and ${lines.length - MOST_LISTED} more`;
    const items = [...lines.slice(0, MOST_LISTED), more].map((line) => line && el("li", {}, line));
    fill(
      outcome,
      el("p", { class: kind }, text),
      lines.length > 0 && el("ul", { class: "lines" }, items),
    );
  };
  /** @param {() => Promise<void>} work */
  const attempt = (work) =>
    work().catch((error) => report(messageOf(error), error.problems ?? [], "trouble"));

  /** @param {File[]} files */
  async function bringIn(files) {
    if (files.length === 0) return;
    report("Reading…", []);
    const problems = files.flatMap((f) =>
      f.size > MOST_BYTES ? `${f.name}: is larger than 2 MB` : [],
    );
    if (problems.length > 0) throw new Refused(413, { error: "Nothing was imported.", problems });
    const encoded = await Promise.all(files.map(async (file) => [file.name, await base64(file)]));
    await saver.save();
    const body = { files: Object.fromEntries(encoded) };
    const {
      warnings = [],
      units,
      ...parts
    } = await request(`${saver.address}/import`, "POST", body);
    /** @param {Row[] | null} kept The units to which any new ones are added. */
    const apply = (kept) => {
      let doc = { ...editor.doc, ...parts };
      if (kept) {
        doc = withFormationsFor(doc, units, editor.catalogue.formations);
        doc = withValue(doc, UNITS, joined(kept, units));
      }
      editor.draft.change(doc);
      const what = kept ? counted(units.length, "unit") : `the ${Object.keys(parts).join(", ")}`;
      report(`Imported ${what}. Undo takes it back.`, warnings);
    };
    if (!units || unitsOf(editor.doc).length === 0) return apply(units ? [] : null);
    report(
      `Read ${counted(units.length, "unit")}. Adding them updates any of the same id.`,
      warnings,
    );
    const add = button("Add them", () => apply(unitsOf(editor.doc)), { class: "primary" });
    outcome.append(
      el(
        "p",
        { class: "actions" },
        add,
        button("Replace all units", () => apply([])),
      ),
    );
  }

  /** @param {string} kind */
  async function download(kind) {
    await saver.save();
    const response = await fetch(`${saver.address}/export.${kind}`);
    if (!response.ok) throw new Refused(response.status, await response.json());
    const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // so that the same file, once mended, can be chosen again
    attempt(() => bringIn(files));
  };
  const importRows = () => attempt(() => bringIn([new File([rows.value], "Pasted rows")]));
  const downloads = Object.entries(DOWNLOADS).map(([kind, name]) =>
    button(name, () => attempt(() => download(kind))),
  );
  openDialog("Files", [
    el("h3", {}, "Download"),
    el("p", { class: "actions" }, downloads),
    el("h3", {}, "Import"),
    el(
      "label",
      { class: "field" },
      "A scenario with its files, a zip, a map, charts, or units as CSV, .xlsx or .ods",
      picker,
    ),
    el("label", { class: "field" }, "Or paste units from a spreadsheet, with the header row", rows),
    el("p", {}, button("Import the rows", importRows)),
    outcome,
  ]);
  if (pasted) importRows();
}

/** @param {Row[]} kept @param {Row[]} units */
function joined(kept, units) {
  const updated = kept.map((old) => units.find((unit) => unit.id === old.id) ?? old);
  return [...updated, ...units.filter((unit) => !updated.includes(unit))];
}

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => fail(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
