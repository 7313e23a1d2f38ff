import type { Edge, Layout } from "../grid.js";

export type Side = "red" | "yellow";
export type Colour = Side | "orange";
export type Tool = "move" | "wall" | "door" | "solid" | "erase" | "hero" | Colour | "object";
export type Point = [x: number, y: number];

export interface Hero {
  name: string;
  at: string;
  shields?: number;
  damage?: number;
  down?: boolean;
  falls_on?: number;
}

export interface Enemy {
  colour: Colour;
  initiative: number;
  at: string;
  steps?: number;
  range?: number;
  damage?: number;
  unblockable?: boolean;
  stunned?: boolean;
}

export interface Line {
  do: "move" | "attack" | "open" | "scatter" | "jam";
  target?: string;
  steps?: number;
  range?: number;
  damage?: number;
  unblockable?: boolean;
}

/** A position as the page edits it: the text form's keys, with a layout in place of the map. */
export interface Draft {
  board: Layout;
  heroes: Hero[];
  acted: string[];
  enemies: Enemy[];
  objects: string[];
  card: { name?: string; red: Line[]; yellow: Line[] };
  side: Side;
  corners: "block" | "pass";
}

/** What one touch or drag covers. */
export interface Stroke {
  edges: Edge[];
  squares: string[];
}

export interface Outcome {
  do: Line["do"] | "skip";
  text: string;
  at: string;
  route: string[];
  targets: string[];
  reason: string;
  tied_heroes: string[];
  tied_routes: string[][];
  tied_ends: string[];
  tied_squares: string[];
  ties: string[];
  draws: { hero: string; risky: number[] }[];
}

export interface Activation {
  enemy: string;
  colour: Colour;
  initiative: number;
  lines: Outcome[];
}

export interface Shown {
  text: string;
  position: Partial<Omit<Draft, "board">> & { map: string };
  board: Layout;
}

export interface Answer {
  side: Side;
  turns: Activation[];
  notes: string[];
  before: Shown;
  after: Shown;
}
