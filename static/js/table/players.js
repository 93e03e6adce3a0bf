/** Who is at the table, how many are watching, and the time left on the clock. */

import { countDown, duration } from "../state/countdown.js";
import { toAct } from "../state/store.js";
import { seatName } from "../state/team.js";
import { el, fill, icon } from "../widgets/dom.js";
import { stripPart } from "../widgets/strip.js";
import { isolated, SIDE_NAMES, SIDES } from "../widgets/words.js";

/** @import { Side } from "../board/scene.js" */
/** @import { Page } from "../main.js" */
/** @import { State } from "../state/store.js" */

const SHORT_OF_TIME_SECONDS = 60;

/** @param {Page} page */
export function startPlayers({ store, inbox }) {
  const people = el("ul", { id: "presence", "aria-label": "Who is here" });
  const clock = el("p", { id: "countdown", class: "countdown", role: "timer" });
  stripPart("company").append(people, clock);

  store.watch(["table", "presence", "audience"], (state) => {
    const { spectators } = state.presence;
    const players = state.table && state.table.mode !== "hotseat" ? SIDES : [];
    fill(
      people,
      players.map((side) => player(state, side)),
      state.table?.rated && el("li", { class: "soft wordy" }, "Rated game"),
      spectators > 0 &&
        el("li", {}, icon("sight"), `${spectators} `, el("span", { class: "wordy" }, "watching")),
    );
  });
  countDown(store, "seconds_left", (seconds) => {
    const { stage, clock_waits_for: awaited } = store.state.table ?? {};
    const held = stage === "playing" && awaited;
    clock.hidden = seconds === null && !held;
    if (held)
      fill(
        clock,
        "Clock waits",
        el("span", { class: "wordy" }, ` for the ${SIDE_NAMES[held]} player`),
      );
    if (seconds === null) return;
    const side = toAct(inbox.clock);
    const whose = side === store.state.audience ? "Your" : SIDE_NAMES[side];
    fill(clock, el("span", { class: "wordy" }, `${whose} time `), duration(seconds));
    clock.classList.toggle("short", seconds < SHORT_OF_TIME_SECONDS);
  });
}

/** @param {State} state @param {Side} side */
function player({ table, presence, audience }, side) {
  const occupant = table?.players[side];
  const here = Boolean(occupant?.bot) || presence.sides.includes(side);
  const unnamed = side === audience ? "You" : "";
  const people = table?.teams?.seats.filter(
    (seat) => seat.side === side && seat.taken && !seat.bot,
  );
  const team = people?.length ? people.map(seatName).map(isolated).join(", ") : "";
  const name = occupant?.bot ? `Computer (${occupant.bot})` : team || occupant?.name || unnamed;
  const status = occupant ? (here ? "here" : "away") : "not joined";
  return el(
    "li",
    {
      class: here ? "player here" : "player",
      title: `${isolated(name || SIDE_NAMES[side])}: ${status}`,
    },
    el("strong", {}, `${SIDE_NAMES[side]} `),
    name && el("span", { class: "player-name wordy", dir: "auto" }, `${name} `),
    el("span", { class: here ? "unseen" : "soft wordy" }, status),
  );
}
