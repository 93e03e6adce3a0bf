/** Features for catching up with a game, and for playing it live or by correspondence. */

/** @import { Page } from "../main.js" */

/** @type {((page: Page) => void)[]} */
export const FOLLOWING = [];
