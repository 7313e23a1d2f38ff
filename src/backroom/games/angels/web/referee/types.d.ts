/** The referee page's own types, beside those that the server sends. */

import type { BasicBehaviour, BasicLine, Layout, PlacedEnemy, Position } from "../generated.js";
import type { Edge } from "../grid.js";

export type * from "../generated.js";
export type Line = BasicLine;
export type Side = Draft["side"];
export type Colour = PlacedEnemy["colour"];
export type Tool = "move" | "wall" | "door" | "solid" | "erase" | "hero" | Colour | "object";
export type Point = [x: number, y: number];

/** A position as the page edits it: the text form's keys, with a layout in place of the map. */
export interface Draft extends Required<Omit<Position, "map" | "format" | "card">> {
  board: Layout;
  card: Omit<BasicBehaviour, "name"> & { name?: string };
}

/** What one touch or drag covers. */
export interface Stroke {
  edges: Edge[];
  squares: string[];
}
