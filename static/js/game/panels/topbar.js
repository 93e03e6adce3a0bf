/** The turn, the phase and the weather. */

import { byId, el, fill, icon } from "../dom.js";
import { capitalised, SKY_NAMES } from "../words.js";

/** @import { Page } from "../main.js" */
/** @import { Clock } from "../protocol.js" */

const PLAYER_TURN = ["mode", "construction", "movement", "barrage", "assault", "exploitation"];
const EXTENDED_NIGHT = ["extended movement", "extended assault"];

const GROUND_EFFECTS = {
  normal: ["Usual movement", "Allowances and terrain costs are as printed (18.2.1)."],
  frozen: ["+1 MP across country", "+1 MP without Road Movement; no soft ground (18.2.2)."],
  snow: ["−2 MP off roads", "−2 MP unless only along primary or secondary roads (18.2.3)."],
  thaw: [
    "−3 MP off primary roads",
    "−3 MP unless only along primary roads; soft ground +3; Ammo Depletion +1 (18.2.4).",
  ],
};
const SKY_EFFECTS = {
  clear: ["Full sight and air", "Sight and Air Points are unaffected (18.3.1)."],
  partial: ["Half Air Points", "Sight is unaffected; each side gets half its Air Points (18.3.2)."],
  overcast: ["Sight 2, no air", "Units see two hexes at most, and nothing flies (18.3.3)."],
};
const NIGHT_EFFECTS = ["Short sight, no air", "At Night the sky is ignored (18.1.0)."];

/** @param {Page} page */
export function startTopbar({ store }) {
  /** @type {Clock | null} */
  let shown = null;
  store.watch(["position"], ({ position: { clock }, briefing }) => {
    if (!briefing || clock === shown) return;
    shown = clock;
    fill(
      byId("turn"),
      el("strong", {}, briefing.turn_labels[clock.turn]),
      el("span", {}, `Turn ${clock.turn + 1} of ${briefing.turns.length}`),
    );
    fill(byId("phases"), phases(clock));
    fill(byId("weather"), clock.phase === "setup" ? [] : weather(clock));
  });
}

/** @param {Clock} clock */
function phases({ phase }) {
  const sequence = EXTENDED_NIGHT.includes(phase) ? EXTENDED_NIGHT : PLAYER_TURN;
  const now = phase === "over" ? sequence.length : sequence.indexOf(phase);
  return sequence.map((name, index) =>
    el(
      "li",
      { class: index < now && "done", "aria-current": index === now && "step", title: name },
      el("span", { class: "phase-mark" }, index < now ? icon("check") : index + 1),
      el("span", { class: "phase-name" }, capitalised(name)),
    ),
  );
}

/** @param {Clock} clock */
function weather({ ground, sky }) {
  return [
    condition(ground, capitalised(ground), GROUND_EFFECTS[ground]),
    sky
      ? condition(sky, SKY_NAMES[sky], SKY_EFFECTS[sky])
      : condition("night", "Night", NIGHT_EFFECTS),
  ];
}

/** @param {string} symbol @param {string} name @param {string[]} effects In brief, and in full. */
function condition(symbol, name, [brief, full]) {
  const parts = [icon(symbol), el("strong", {}, name), el("span", {}, brief)];
  return el("div", { class: "condition", title: full }, parts);
}
