/** The page's own types. Those of the view and the guide are in generated.d.ts. */

import type { BaseView, Child, Table } from "/static/types.js";
import type { Guide, Roll, View } from "./generated.js";

export type * from "./generated.js";

export type Pool = Pick<Roll, "pool" | "dice">;
export type Part = Roll["pool"][number];
export type Blades = Table<View & BaseView, Guide>;

/** A tab beside the play. It is there only while it is `shown`. */
export interface Panel {
  key: string;
  title: string;
  shown(table: Blades): boolean;
  draw(table: Blades): Child;
}
