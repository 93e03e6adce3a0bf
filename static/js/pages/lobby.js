/** The new-game form: it shows the chosen battle, and only the fields that matter. */

import { SIDE_NAMES } from "../widgets/words.js";

const TUTORIAL = "tutorial";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".new-game"));
let sidePicked = false;

/** @param {string} name */
function chosen(name) {
  return /** @type {HTMLInputElement} */ (form.querySelector(`[name=${name}]:checked`));
}

/** Until a side is picked, it is the chosen battle's usual one. */
function followUsualSide() {
  const usual = form.querySelector(`[name=side][value=${chosen("scenario").dataset.usualSide}]`);
  if (!sidePicked && usual instanceof HTMLInputElement) usual.checked = true;
}

function showChoices() {
  const [battle, mode] = [chosen("scenario").value, chosen("mode").value];
  for (const dossier of form.querySelectorAll("[data-scenario]")) {
    dossier.toggleAttribute("hidden", dossier.getAttribute("data-scenario") !== battle);
  }
  for (const part of form.querySelectorAll("[data-modes]")) {
    const wanted = (part.getAttribute("data-modes") ?? "").split(" ").includes(mode);
    part.toggleAttribute("hidden", !wanted);
    for (const field of part.querySelectorAll("input, select")) {
      field.toggleAttribute("disabled", !wanted);
    }
  }
  showRating(mode === "online" && "ratable" in chosen("scenario").dataset);
  form.querySelector("#terms")?.toggleAttribute("hidden", battle === TUTORIAL);
  form.querySelector("#chosen")?.replaceChildren(inWords(battle, mode));
}

/** A rated game has no help, so ticking it puts that choice away. @param {boolean} possible */
function showRating(possible) {
  const rated = form.querySelector("[name=rated]");
  if (!(rated instanceof HTMLInputElement)) return;
  rated.disabled = !possible;
  rated.closest("label")?.toggleAttribute("hidden", !possible);
  if (!possible || !rated.checked) return;
  for (const field of form.querySelectorAll("[data-unrated]")) field.setAttribute("disabled", "");
}

/** @param {string} battle @param {string} mode */
function inWords(battle, mode) {
  if (battle === TUTORIAL) return "You play the US side, with a guide.";
  if (mode === "hotseat") return "Two players take turns at this screen.";
  if (mode === "exhibition") return "The computer plays both sides while you watch.";
  const side = SIDE_NAMES[/** @type {"us" | "german"} */ (chosen("side").value)];
  const seats = /** @type {HTMLSelectElement} */ (form.querySelector("[name=seats]"));
  if (!seats.disabled && seats.value !== "1") {
    return `You command the ${side} team, and get links to send.`;
  }
  const against = mode === "online" ? ", and get a link to send" : " against the computer";
  return `You play the ${side} side${against}.`;
}

// A click on the side that is already ticked changes nothing, but is still a choice.
for (const side of form.querySelectorAll("[name=side]")) {
  side.addEventListener("click", () => {
    sidePicked = true;
  });
}
form.addEventListener("change", () => {
  followUsualSide();
  showChoices();
});
// Going back to this page restores the form's values, after this script has run.
addEventListener("pageshow", showChoices);
showChoices();
