/** The victory screen. */

import { replayOf } from "../replay/replay.js";
import { reviewOf } from "../replay/review.js";
import { sideOf } from "../state/store.js";
import { closeDialogs, openDialog } from "../widgets/dialog.js";
import { button, el, fill } from "../widgets/dom.js";
import { scoreTable, total } from "../widgets/score-table.js";
import { recordLink, rematchButton } from "./agreements.js";
import { diceFacts, startDiceCheck } from "./dice-check.js";
import { ratingChanges } from "./rating.js";
import { explanation, verdict } from "./verdict.js";

/** @import { Page } from "../main.js" */
/** @import { SwingCause } from "../state/protocol.js" */
/** @import { State } from "../state/store.js" */

/** @param {Page} page */
export function startEnding(page) {
  startDiceCheck(page);
  let shown = false;
  page.store.watch(["agenda", "table"], (state) => {
    const { outcome } = state.position.clock;
    if (shown || !outcome || !state.table?.key || !isFinal(state)) return;
    shown = true;
    closeDialogs();
    showEnding(page, state);
  });
  page.store.watch(["table"], (state) => {
    const offer = document.getElementById("rematch");
    if (offer) fill(offer, rematchButton(page, state));
  });
  page.menu.add((state) => isFinal(state) && button("Result", () => showEnding(page, state)));
}

/** Whether the score in hand is the full one, not what was known before the end. @param {State} state */
function isFinal({ agenda, position }) {
  const points = Object.entries(position.clock.outcome?.points ?? {});
  const agrees = points.every(([side, final]) => {
    const score = agenda?.scores[side];
    return score && total(score) === final;
  });
  return points.length > 0 && agrees;
}

/** @param {Page} page @param {State} state */
function showEnding(page, state) {
  const { position, agenda, briefing, table } = state;
  const { outcome, turn } = position.clock;
  if (!outcome || !agenda || !briefing || !table) return null;
  const replay = replayOf(page);
  const reader = table.mode === "hotseat" ? null : sideOf(state);
  const summary = el(
    "div",
    {},
    el("p", { class: "verdict" }, verdict(outcome, reader)),
    el("p", {}, el("bdi", {}, briefing.title), ` ended on ${briefing.turn_labels[turn]}.`),
    el("p", {}, explanation(outcome, briefing.levels)),
    table.rated && ratingChanges(page, reader),
  );
  /** @param {SwingCause} cause */
  const visit = async ({ update, hex }) => {
    const { scrollTop } = dialog;
    await replay.open(() => update, { viewpoint: "all" });
    if (!replay.chronicle) return;
    dialog.close();
    if (hex) page.map.board?.frame([hex]);
    if (hex) page.map.board?.ping(hex);
    replay.afterClosing(() => {
      // The store has yet to get the final score back, and only the table can have changed.
      showEnding(page, { ...state, table: page.store.state.table })?.scrollTo(0, scrollTop);
    });
  };
  const watchAgain = () => {
    dialog.close();
    replay.open((chronicle) => chronicle.first, { viewpoint: "all", play: true });
  };
  const contents = [
    el("div", { class: "ending-summary" }, summary, scoreTable(state, page.geography)),
    el(
      "p",
      { class: "actions" },
      button("Look at the map", () => dialog.close(), { class: "primary", autofocus: true }),
      button("Replay with everything shown", watchAgain),
      el("span", { id: "rematch" }, rematchButton(page, state)),
      recordLink(page),
      el("a", { class: "button", href: "/" }, "Back to the lobby"),
    ),
    reviewOf(page, briefing, visit),
    diceFacts(page, table),
  ];
  const dialog = openDialog(outcome.name, contents, { kind: "wide ending" });
  dialog.querySelector("h2")?.setAttribute("dir", "auto");
  return dialog;
}
