/** Starts the scenario editor. */

import { messageOf, request } from "../../requests.js";
import { byId } from "../../widgets/dom.js";
import { isTyping, shortcutOf } from "../../widgets/shortcuts.js";
import { Canvas } from "./canvas/canvas.js";
import { Draft } from "./document/draft.js";
import { Saver } from "./document/saver.js";
import { valueAt } from "./document/values.js";
import { Editor } from "./editor.js";
import { openFiles } from "./files.js";
import { markFaults, watchProblems } from "./problems.js";
import { openPublishing, openTrial, tellOfClash } from "./sharing.js";
import { Sheet } from "./sheet.js";
import { balanceTab } from "./tabs/balance.js";
import { chartsTab } from "./tabs/charts.js";
import { formationsTab } from "./tabs/formations.js";
import { mapTab } from "./tabs/map.js";
import { battleTab, settingsTab, sidesTab } from "./tabs/settings.js";
import { turnTrackTab } from "./tabs/turn-track.js";
import { unitTableTab } from "./tabs/unit-table.js";
import { deleteSelection, unitsTab } from "./tabs/units.js";

/** @param {string} text @param {boolean} isTrouble */
function showStatus(text, isTrouble) {
  if (byId("saved").textContent !== text) byId("saved").textContent = text;
  byId("saved").classList.toggle("unsaved", isTrouble);
}

/** A field gives up its text only as it is left, so one that is being typed in is asked for it. */
function takeTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text" && field.closest("#pages")) {
    field.dispatchEvent(new Event("change"));
  }
}

/** @param {Editor} editor @param {KeyboardEvent} event */
function obey(editor, event) {
  if (document.querySelector("dialog[open]")) return;
  const [key, isCommand] = [shortcutOf(event), event.ctrlKey || event.metaKey];
  if (key === "Escape")
    return editor.tool ? editor.use(null) : isTyping(event) || editor.select([]);
  if (isTyping(event) && !(event.target instanceof HTMLSelectElement)) return;
  if (isCommand && (key === "y" || (key === "z" && event.shiftKey))) editor.draft.redo();
  else if (isCommand && key === "z") editor.draft.undo();
  else if ((key === "Delete" || key === "Backspace") && !isTyping(event)) deleteSelection(editor);
  else return;
  event.preventDefault();
}

async function start() {
  const id = document.body.dataset.draft ?? "";
  const [stored, catalogue] = await Promise.all([
    request(`/api/drafts/${id}`),
    request("/api/editor/catalogue"),
  ]);
  const draft = new Draft(stored.document);
  const editor = new Editor(draft, catalogue);
  const saver = new Saver(id, stored.revision, draft, {
    onStatus: showStatus,
    onSaved: () => check(),
    onClash: tellOfClash,
    beforeMerge: takeTyping,
  });
  const canvas = new Canvas(editor, () => sheet.shown === "Turns" || sheet.show("Units"));
  const pages = {
    Battle: () => battleTab(editor),
    Units: () => unitsTab(editor),
    Table: () => unitTableTab(editor, (rows) => openFiles(editor, saver, rows)),
    Formations: () => formationsTab(editor),
    Turns: () => turnTrackTab(editor),
    Marks: () => settingsTab(editor, "Marks"),
    Supply: () => settingsTab(editor, "Supply"),
    Sides: () => sidesTab(editor),
    Victory: () => settingsTab(editor, "Victory"),
    Balance: balanceTab(editor, saver),
    Map: () => mapTab(editor),
    Charts: () => chartsTab(editor),
  };
  /** @type {Sheet} */
  const sheet = new Sheet(editor, pages, {
    onDraw: () => markFaults(editor),
    onResize: () => canvas.keepMiddle(),
  });
  const check = watchProblems(editor, saver, sheet, canvas);

  const commands = {
    undo: () => draft.undo(),
    redo: () => draft.redo(),
    files: () => openFiles(editor, saver),
    try: () => openTrial(saver),
    publish: () => openPublishing(saver),
  };
  for (const [name, act] of Object.entries(commands)) {
    Object.assign(byId(name), { onclick: act, disabled: false });
  }
  editor.watch(() => {
    const title = valueAt(draft.doc, ["scenario", "title"]) ?? "Untitled";
    byId("title").textContent = title;
    document.title = `${title} · Editor · Ardennes`;
    byId("undo").toggleAttribute("disabled", draft.past.length === 0);
    byId("redo").toggleAttribute("disabled", draft.future.length === 0);
  });
  addEventListener("keydown", (event) => obey(editor, event));
  addEventListener("beforeunload", (event) => {
    takeTyping();
    if (saver.isSaved) return;
    event.preventDefault();
    saver.save().catch(() => {}); // while the browser asks whether to leave
  });
  showStatus("Saved", false);
  check();
  // For the console, and for tests.
  Object.assign(window, { ardennes: { editor, saver, board: canvas.board } });
}

start().catch((error) => showStatus(`${messageOf(error)} Reload to try again.`, true));
