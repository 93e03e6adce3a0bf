/** A dialog that holds tick boxes or folding lists. */

import { openDialog } from "../panels/dialog.js";

/**
 * Clicks inside it are kept from the backdrop's handler, which would cancel their default action.
 * @type {typeof openDialog}
 */
export function openSheet(...details) {
  const dialog = openDialog(...details);
  dialog.firstElementChild?.addEventListener("click", (event) => event.stopPropagation());
  return dialog;
}
