/** Small comforts for the lobby and invitation forms, which also work without them. */

import { entropy } from "../entropy.js";

/** Shows only the fields that matter to the chosen opponent. @param {HTMLFormElement} form */
function showFieldsForMode(form) {
  const mode = String(new FormData(form).get("mode"));
  for (const part of form.querySelectorAll("[data-modes]")) {
    const wanted = (part.getAttribute("data-modes") ?? "").split(" ").includes(mode);
    part.toggleAttribute("hidden", !wanted);
    for (const field of part.querySelectorAll("input, select")) {
      field.toggleAttribute("disabled", !wanted);
    }
  }
}

for (const form of document.forms) {
  showFieldsForMode(form);
  form.addEventListener("change", () => showFieldsForMode(form));
  form.addEventListener("submit", (event) => {
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
    form.querySelector("[name=entropy]")?.setAttribute("value", entropy());
  });
}
