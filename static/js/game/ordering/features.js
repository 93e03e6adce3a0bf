/** Features that save clicks, and ways of giving orders without a mouse. */

/** @import { Page } from "../main.js" */

/** @type {((page: Page) => void)[]} */
export const ORDERING = [];
