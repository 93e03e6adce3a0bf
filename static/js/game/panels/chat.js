/** Chat: the players' own, or the spectators'. */

import { el, fill } from "../dom.js";
import { SIDE_NAMES } from "../words.js";

/** @import { Page } from "../main.js" */

const MOST_CHARACTERS = 500;

/** @param {Page} page */
export function startChat({ store, tabs, commander, chair }) {
  const lines = el("ol", { "aria-live": "polite" });
  const placeholder = chair === "watch" ? "To other spectators" : "To your opponent";
  const input = el("input", { maxlength: MOST_CHARACTERS, "aria-label": "Message", placeholder });
  const form = el("form", {}, input, el("button", {}, "Send"));
  let read = 0;
  const catchUp = () => {
    read = store.state.chat.length;
    lines.scrollTo(0, lines.scrollHeight);
  };
  const pane = tabs.add("Chat", catchUp);
  pane.append(el("div", { class: "chat" }, lines, form));

  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value;
    const sent = text.trim() && (await commander.request({ type: "say", text }));
    if (sent && input.value === text) input.value = "";
  };
  store.watch(["chat"], ({ chat }) => {
    const said = chat.map(({ speaker, name, text }) => {
      const who = name ? `${name} (${SIDE_NAMES[speaker]})` : SIDE_NAMES[speaker];
      return el("li", {}, el("strong", {}, `${who}: `), text);
    });
    fill(lines, said);
    if (pane.hidden) tabs.mark("Chat", chat.length - read);
    else catchUp();
  });
}
