/** The dialogs for Try it and Publish. */

import { contribute } from "../../entropy.js";
import { messageOf, request } from "../../requests.js";
import { openDialog } from "../../widgets/dialog.js";
import { button, el, fill } from "../../widgets/dom.js";

/** @import { Saver } from "./document/saver.js" */

const TRIALS = {
  "As the US": { mode: "computer", side: "us" },
  "As the Germans": { mode: "computer", side: "german" },
  "Both sides": { mode: "hotseat" },
  "Watch two computers": { mode: "exhibition" },
};
const TERMS = [
  "Publishing gives a link at which anyone can play this version, or copy it. It never changes: publish again for a new link.",
  "You know both sides' set-up, mines and reinforcements, and its page tells players so.",
];

/** The game opens in a tab of its own, so that the editor keeps its undo. @param {Saver} saver */
export function openTrial(saver) {
  const outcome = el("div", { role: "status" });
  let isBusy = false;
  /** @param {object} terms */
  async function start(terms) {
    if (isBusy) return;
    isBusy = true;
    try {
      await saver.save();
      const body = { ...terms, entropy: contribute() };
      const { link } = await request(`${saver.address}/try`, "POST", body);
      if (window.open(link)) dialog.close();
      else
        fill(
          outcome,
          el("a", { class: "button primary", href: link, target: "_blank" }, "Open the game"),
        );
    } catch (error) {
      fill(outcome, el("p", { class: "trouble" }, messageOf(error)));
    }
    isBusy = false;
  }
  const choices = Object.entries(TRIALS).map(([name, terms]) => button(name, () => start(terms)));
  const dialog = openDialog("Try it", [
    el("p", {}, "Play the draft as it stands, in a new tab. The computer is a veteran."),
    el("div", { class: "menu-items" }, choices),
    outcome,
  ]);
}

/** @param {Saver} saver */
export function openPublishing(saver) {
  const outcome = el("div", { class: "stack", role: "status" });
  async function publish() {
    try {
      await saver.save();
      const { link } = await request(`${saver.address}/publish`, "POST");
      const field = el("input", { readonly: true, value: link, "aria-label": "Link" });
      const copy = button("Copy", async () => {
        field.select();
        await navigator.clipboard?.writeText(link).then(
          () => copy.replaceChildren("Copied"),
          () => {}, // it is selected, and can be copied by hand
        );
      });
      const open = el("a", { class: "button", href: link, target: "_blank" }, "Open");
      confirm.hidden = true;
      fill(
        outcome,
        el("div", { class: "link-field" }, field, copy, open),
        el(
          "p",
          { class: "soft" },
          "It is in the lobby only if the host lists it. You can withdraw it under Scenarios.",
        ),
      );
      copy.focus();
    } catch (error) {
      fill(outcome, el("p", { class: "trouble" }, messageOf(error)));
    }
  }
  const confirm = button("Publish this version", publish, { class: "primary" });
  openDialog("Publish", [...TERMS.map((text) => el("p", {}, text)), confirm, outcome]);
}

/** @param {string} copy The id of the draft that holds the other tab's version. */
export function tellOfClash(copy) {
  openDialog("Two tabs changed the same thing", [
    el("p", {}, "All the other changes have been joined. Where they clashed, this tab's stand."),
    el(
      "p",
      {},
      "The other tab's version is kept as ",
      el("a", { href: `/editor/${copy}`, target: "_blank" }, "a draft of its own"),
      ".",
    ),
  ]);
}
