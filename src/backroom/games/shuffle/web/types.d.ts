/** The page's types. Those of the view and the guide are generated from view/types.py. */

import type { BaseView, Table } from "/static/types.js";
import type { Guide, SeatView } from "./generated.js";

export type * from "./generated.js";

/** A listed move, taken apart. */
export interface Option {
  text: string;
  label: string;
  verb: string;
  args: string[];
}

export type Shuffle = Table<SeatView & BaseView, Guide>;
