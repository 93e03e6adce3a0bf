/** The victory screen. */

import { button, el } from "../dom.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { scoreTable } from "./overview.js";

/** @import { Page } from "../main.js" */
/** @import { State } from "../store.js" */

/** @param {Page} page */
export function startEnding(page) {
  let shown = false;
  page.store.watch(["agenda"], (state) => {
    const { outcome } = state.position.clock;
    if (shown || !outcome || !isFinal(state)) return;
    shown = true;
    closeDialogs();
    showEnding(state);
  });
  page.menu.add((state) => isFinal(state) && button("Result", () => showEnding(state)));
}

/** Whether the score in hand is the full one, not what was known before the end. @param {State} state */
function isFinal({ agenda, position }) {
  const points = Object.entries(position.clock.outcome?.points ?? {});
  const agrees = points.every(([side, total]) => {
    const score = agenda?.scores[/** @type {"us" | "german"} */ (side)];
    return score && score.places + score.steps + score.exits === total;
  });
  return points.length > 0 && agrees;
}

/** @param {State} state */
function showEnding({ position, agenda, audience, briefing }) {
  const { outcome, turn } = position.clock;
  if (!outcome || !agenda) return;
  const verdict = outcome.winner === audience ? "You have won." : "";
  const dialog = openDialog(outcome.name, [
    el("p", {}, `${verdict} ${briefing?.title} ended on ${briefing?.turn_labels[turn]}.`),
    scoreTable(agenda),
    el(
      "p",
      { class: "actions" },
      button("Look at the map", () => dialog.close(), { class: "primary" }),
      el("a", { class: "button", href: "/" }, "Back to the lobby"),
    ),
  ]);
}
