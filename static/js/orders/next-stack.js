/** Going round the stacks that still await orders, and the targets that can be attacked. */

import { distance } from "../board/hexes.js";
import { isOwnPhase, NO_SELECTION } from "../state/store.js";
import { button, el, icon } from "../widgets/dom.js";
import { counted } from "../widgets/words.js";
import { cursorTo } from "./cursor.js";
import { nextStop, obliged } from "./stops.js";

/** @import { Page } from "../main.js" */
/** @import { State } from "../state/store.js" */

/** @param {Page} page @param {1 | -1} way */
export function visitNext(page, way) {
  const { store, commander } = page;
  const { state } = store;
  if (!isOwnPhase(state) || !state.agenda?.end) return;
  const next = nextStop(state, way);
  if (!next) return store.set({ refusal: "No unit is waiting for orders." });
  // Those that must attack lead the assault.
  const leaders = obliged(state).filter((unit) => distance(unit.hex, next) === 1);
  store.set({ ...NO_SELECTION, selection: leaders.map((unit) => unit.id) });
  commander.inspect(next);
  store.set({ visited: next });
  cursorTo(page, next);
}

/** Says how much is left to do, and leads to it. @param {Page} page @param {State} state */
export function nextButton(page, { agenda, position }) {
  const [units, targets] = [agenda?.waiting?.length ?? 0, agenda?.targets?.length ?? 0];
  const urgent = agenda?.urgent?.length ?? 0;
  if (!units && !targets && !urgent) return null;
  const moving = `${counted(units, "unit has", "units have")} not moved`;
  const working = `${counted(units, "unit")} could work`;
  const waiting = position.clock.phase === "construction" ? working : moving;
  const optional = units ? waiting : counted(targets, "target");
  const text = urgent ? `${counted(urgent, "unit")} must attack` : optional;
  const [count, ...rest] = text.split(" ");
  const label = el("span", {}, count, el("span", { class: "spare" }, ` ${rest.join(" ")}`));
  return button([label, icon("onward")], () => visitNext(page, 1), {
    class: "next",
    title: `${text}. Go to the next (N)`,
    "data-key": "next",
    "aria-label": `${text}: go to the next`,
    "aria-keyshortcuts": "N",
  });
}
