/** Features that help a player to see the position and understand its numbers. */

import { startSheet } from "./sheet.js";

/** @import { Page } from "../main.js" */

/** @type {((page: Page) => void)[]} */
export const SEEING = [startSheet];
