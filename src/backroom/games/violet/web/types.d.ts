/** The page's own types. Those of the view and the guide are generated from the Python ones. */

import type { BaseView, Table } from "/static/types.js";
import type { Career, Guide, View } from "./generated.js";

export type * from "./generated.js";

export type Heist = Table<View & BaseView, Guide>;
export type Scene = Guide["phases"][number] | Guide["bails"][string];
export type Character = { name: string; traits: string[]; career?: Career | null };
