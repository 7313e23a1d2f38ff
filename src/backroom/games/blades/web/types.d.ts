/** The page's own types. Those of the view and the guide are in generated.d.ts. */

import type { BaseView, Table } from "/static/types.js";
import type { Guide, Roll, View } from "./generated.js";

export type * from "./generated.js";

export type Pool = Pick<Roll, "pool" | "dice">;
export type Part = Roll["pool"][number];
export type Blades = Table<View & BaseView, Guide>;
