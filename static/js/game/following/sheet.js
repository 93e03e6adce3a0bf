/** A dialog with links or tick boxes in it. */

import { openDialog } from "../panels/dialog.js";

/**
 * Clicks stop short of the dialog's own backdrop handler, which would cancel their usual effect.
 * @param {Parameters<typeof openDialog>} parts
 */
export function openSheet(...parts) {
  const dialog = openDialog(...parts);
  dialog.firstElementChild?.addEventListener("click", (event) => event.stopPropagation());
  return dialog;
}
