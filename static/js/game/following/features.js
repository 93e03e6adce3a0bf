/** Features for catching up with a game, and for playing it live or by correspondence. */

import { startAbsence } from "./absence.js";
import { startAgreements } from "./agreements.js";
import { startAlerts } from "./alerts.js";
import { startCompany } from "./company.js";
import { startNotes } from "./notes.js";
import { startTimeline } from "./timeline.js";

/** @import { Page } from "../main.js" */

/** @type {((page: Page) => void)[]} */
export const FOLLOWING = [
  startTimeline,
  startAbsence,
  startCompany,
  startAlerts,
  startNotes,
  startAgreements,
];
