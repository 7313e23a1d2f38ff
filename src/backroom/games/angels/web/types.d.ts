/** The page's own types, beside those that the server sends. */

import type { BaseView, Table } from "/static/types.js";
import type { Guide, Hero, View } from "./generated.js";

export type * from "./generated.js";
export type Game = Table<View & BaseView, Guide>;
export type Personality = Hero["marks"][number];

/** A piece that can be aimed at: its odds in brief and in full, and what touching it does. */
export interface Aim {
  id: string;
  deed: string;
  /** It was touched to play the card, or else it is the server's choice. */
  meant: boolean;
  brief: string;
  outlook: string;
  take: (() => void) | null;
}

/** What the map offers at this moment. */
export interface Reach {
  squares: string[];
  /** Those that need help from the dice. */
  lucky: string[];
  /** Those of either list to which the way enters a hazard. */
  risky: string[];
  go: ((square: string) => void) | null;
  aims: Aim[];
}
