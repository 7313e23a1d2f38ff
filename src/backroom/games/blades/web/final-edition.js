/** The parts of the final edition. Each brings its stages, its panels and the forms that it places. */

import * as characters from "./characters/index.js";
import * as crew from "./crew/index.js";
import * as desk from "./desk/index.js";
import * as downtime from "./downtime/index.js";
import * as job from "./job/index.js";

export const PARTS = [characters, crew, job, downtime, desk];

/** What may be done beside the question that stands. */
export const ASIDES = [characters.drawExtras, job.drawExtras, downtime.drawExtras];
