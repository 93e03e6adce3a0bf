/** The controls that rewind a game, and their keys. */

import { button, el, fill, icon } from "../widgets/dom.js";
import { shortcutOf } from "../widgets/shortcuts.js";
import { stripPart } from "../widgets/strip.js";
import { SIDE_NAMES } from "../widgets/words.js";
import { openInEditor } from "./play-on.js";
import { replayOf } from "./replay.js";

/** @import { Page } from "../main.js" */
/** @import { GameHistory, Viewpoint } from "./history.js" */
/** @import { Replay } from "./replay.js" */

const VIEWPOINTS = {
  all: "Everything",
  us: "US view",
  german: "German view",
  spectator: "Spectators' view",
};
const SPEEDS = { 0.5: "Slow", "1.0": "Steady", "3.0": "Fast" };

/** @param {Page} page */
export function startTimeline(page) {
  const { store, inbox, chair } = page;
  const replay = replayOf(page);
  const hold = () => {
    const { number } = store.state;
    return replay.open(() => number);
  };
  const label = [icon("history"), el("span", { class: "wordy" }, "Look back")];
  const opener = button(label, hold, {
    title: "Look back: [ and ] step",
    "aria-label": "Look back",
  });
  const pause = button([icon("pause"), el("span", { class: "wordy" }, "Pause")], hold, {
    "aria-label": "Pause",
  });
  const speed = chooser("Speed", SPEEDS, (value) => Object.assign(inbox, { speed: Number(value) }));
  speed.value = "1.0";
  const deck = deckFor(page, replay);
  const part = stripPart("timeline");
  const settings = el("div", { class: "viewing" }, deck.choosers, speed, deck.leave);
  part.append(opener, pause, deck.scrubber, settings);

  const draw = () => {
    const { table, audience } = store.state;
    const open = Boolean(replay.chronicle);
    const watchingLive = chair === "watch" && table?.stage === "playing";
    const focused = part.contains(document.activeElement);
    const toggled = open !== part.classList.contains("open");
    part.classList.toggle("open", open);
    part.setAttribute("aria-busy", String(replay.loading));
    opener.hidden = open;
    opener.disabled = !audience || !table || table.stage === "waiting";
    pause.hidden = open || !watchingLive;
    speed.hidden = !open && !watchingLive;
    deck.draw();
    if (focused && toggled) (open ? deck.toggle : opener).focus();
  };
  replay.watch(draw);
  store.watch(["table", "audience"], draw);
  // Ahead of other listeners, so that an Escape which clears the selection does no more.
  addEventListener("keydown", (event) => opener.disabled || obey(page, replay, event), true);
}

/** @param {Page} page @param {Replay} replay */
function deckFor({ store }, replay) {
  /** @param {string} name @param {string} label @param {string} key @param {() => void} act */
  const control = (name, label, key, act) =>
    // Not `button`, which would drop the second of two quick clicks.
    el("button", { "aria-label": label, title: `${label}: ${key}`, onclick: act }, icon(name));
  const toggle = button("", () => (replay.playing ? replay.pause() : replay.play()));
  const keys = el(
    "div",
    { class: "transport" },
    control("first", "Previous player-turn", "{", () => replay.jump(-1)),
    control("back", "Previous event", "[", () => replay.step(-1)),
    toggle,
    control("forward", "Next event", "]", () => replay.step(1)),
    control("last", "Next player-turn", "}", () => replay.jump(1)),
  );
  const slider = el("input", { type: "range", "aria-label": "Timeline" });
  slider.oninput = () => replay.seek(slider.valueAsNumber);
  const turns = chooser("Player-turn", {}, (value) => replay.seek(Number(value)));
  const eyes = chooser("Point of view", VIEWPOINTS, (value) =>
    replay.seeAs(/** @type {Viewpoint} */ (value)),
  );
  const leave = button("Back to now", () => replay.close(), { class: "primary" });
  const playOn = button("Play on from here", () => openInEditor(replay), {
    class: "play-on",
    title: "Make a scenario of this moment",
  });
  const scrubber = el("div", { class: "scrubber" }, keys, slider);
  /** @type {GameHistory | null} */
  let listed = null;

  function draw() {
    const { chronicle, number, playing, viewpoint } = replay;
    const { briefing, table } = store.state;
    for (const part of [scrubber, turns, eyes, leave]) part.hidden = !chronicle;
    const marks = chronicle?.playerTurns ?? [];
    if (listed !== chronicle || turns.length !== marks.length) {
      const options = marks.map(({ number: value, turn, side }) =>
        el("option", { value }, `${briefing?.turn_labels[turn]}, ${SIDE_NAMES[side]}`),
      );
      fill(turns, options);
      listed = chronicle;
    }
    Object.assign(slider, { min: chronicle?.first ?? 0, max: chronicle?.last ?? 0, value: number });
    turns.selectedIndex = marks.filter((mark) => mark.number <= number).length - 1;
    slider.setAttribute("aria-valuetext", turns.selectedOptions[0]?.text ?? "");
    eyes.hidden ||= table?.stage !== "over";
    playOn.hidden = eyes.hidden;
    if (!replay.loading) eyes.value = viewpoint ?? "";
    // A click would be lost if the symbol were replaced between its press and its release.
    const name = playing ? "Pause" : "Play";
    if (toggle.getAttribute("aria-label") !== name) fill(toggle, icon(playing ? "pause" : "play"));
    toggle.setAttribute("aria-label", name);
  }
  return { scrubber, choosers: [turns, eyes, playOn], toggle, leave, draw };
}

/** @param {string} label @param {Record<string, string>} choices @param {(value: string) => void} choose */
function chooser(label, choices, choose) {
  const options = Object.entries(choices).map(([value, text]) => el("option", { value }, text));
  const select = el("select", { "aria-label": label, title: label }, options);
  select.onchange = () => choose(select.value);
  return select;
}

/** Control and Alt together are AltGr, which many keyboards need for brackets. @param {Page} page @param {Replay} replay @param {KeyboardEvent} event */
function obey({ store }, replay, event) {
  const typing = "textarea, input:not([type=range], [type=checkbox], [type=radio]), dialog";
  if (event.target instanceof Element && event.target.closest(typing)) return;
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
  const key = shortcutOf(event);
  const { number } = store.state;
  if (replay.chronicle) {
    if (key === "[" || key === "]") replay.step(key === "[" ? -1 : 1);
    if (key === "{" || key === "}") replay.jump(key === "{" ? -1 : 1);
    if (key === "Escape" && !store.state.hex) {
      event.preventDefault(); // or it would also dismiss the review that closing may return to
      replay.close();
    }
  } else if (key === "[") {
    replay.open((chronicle) => chronicle.eventFrom(number, -1));
  } else if (key === "{") {
    replay.open((chronicle) => chronicle.playerTurnFrom(number, -1));
  }
}
