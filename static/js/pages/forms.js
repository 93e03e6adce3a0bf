/** Small comforts for the forms on pages without a map, which also work without them. */

import { contribute } from "../entropy.js";

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
    form.querySelector("[name=entropy]")?.setAttribute("value", contribute());
  });
}
