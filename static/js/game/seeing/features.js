/** Features that help a player to see the position and understand its numbers. */

import { startDice } from "./dice.js";
import { startLayers } from "./layers.js";
import { startMinimap } from "./minimap.js";
import { startPeek } from "./peek.js";
import { startReference } from "./reference.js";
import { startSheet } from "./sheet.js";

/** @import { Page } from "../main.js" */

/** @type {((page: Page) => void)[]} */
export const SEEING = [startSheet, startLayers, startReference, startMinimap, startPeek, startDice];
