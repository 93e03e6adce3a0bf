/** Features that save clicks, and ways of giving orders without a mouse. */

import { startCautions } from "./cautions.js";
import { startColumns } from "./columns.js";
import { startCursor } from "./cursor.js";
import { startItinerary } from "./itinerary.js";
import { startKeys } from "./keys.js";
import { startNarrator } from "./narrator.js";
import { startPassing } from "./passing.js";
import { startPreferences } from "./preferences.js";
import { startTracing } from "./tracing.js";

/** @import { Page } from "../main.js" */

/** @type {((page: Page) => void)[]} */
export const ORDERING = [
  startColumns,
  startItinerary,
  startTracing,
  startCursor,
  startKeys,
  startNarrator,
  startCautions,
  startPassing,
  startPreferences,
];
