/** The shapes of showing/view.py, previews.py and guide.py. */

import type { BaseView, Table } from "/static/types.js";
import type { Layout } from "./grid.js";

export type Personality = "red" | "blue" | "green";
export type Colour = "red" | "yellow" | "orange";
/** How many of each of `guide.tokens`. */
export type Tokens = number[];

export interface Chances {
  success: number;
  bust: number;
}

export interface Target extends Partial<Chances> {
  id: string;
  hit?: number;
  defeat?: number;
  damage?: number | null;
  also?: string[];
  endangers?: string[];
}

export interface Part {
  do: string;
  verb: string;
  amount: number;
  range: number;
  squares: string[];
  lucky_squares: string[];
  targets: Target[];
}

export interface Preview {
  dice: number;
  parts: Part[];
}

export interface Held {
  key: string;
  name: string;
  slots: number[];
  preview: Preview | null;
  boosted: Preview | null;
}

export interface Hero {
  key: string;
  name: string;
  seat: string;
  at: string;
  shields: number;
  most_shields: number;
  focus: number;
  most_focus: number;
  tokens: Personality[];
  marks: Personality[];
  scars: string[];
  ready: boolean;
  down: boolean;
  track: ({ key: string; name: string; damage: boolean; text?: string } | null)[];
  hand: Held[];
  spare: string[];
}

export interface Enemy {
  id: string;
  look: number;
  name: string;
  colour: Colour;
  initiative: number;
  at: string;
  health: number;
  most_health: number;
  stunned: boolean;
  shields: number;
  steps: number;
  range: number;
  damage: number;
  unblockable: boolean;
  text: string | null;
}

export interface Thing {
  id: string;
  kind: "door" | "console" | "crate" | "barrel";
  name: string;
  at: string;
  beyond: string | null;
  sealed: boolean;
  tokens: Tokens;
  text: string | null;
}

export interface Side {
  side: Colour;
  lines: string[] | null;
}

export interface Mission {
  number: number;
  name: string;
  brief: string;
  stage: { number: number; name: string; tip: string | null };
  goal: { text: string; ids: string[]; squares: string[]; survive: boolean };
  turns: number;
  triggers: number[];
  board: Layout;
  team: string[];
  places: { name: string; squares: string[] }[];
  enemies: Enemy[];
  things: Thing[];
  behaviour: { name: string; showing: Side; next: Side } | null;
  bag: Tokens;
}

export interface Way {
  uses: [face: number, use: string][];
  texts: string[];
  movement: number;
  squares: string[];
  aim: Part | null;
}

export interface Action {
  card: string;
  committed: boolean;
  boosted?: boolean;
  dice?: { face: number; uses: string[] }[];
  ways?: Way[];
  movement?: number;
  part?: number | null;
  parts?: (Part & { text: string })[];
  led?: string | null;
}

export interface Luck {
  thing: string;
  name: string;
  kept: Tokens;
  drawn: Tokens;
  draws: number;
  next: Chances;
  to_the_end: Chances;
}

export interface View extends BaseView {
  step: string;
  campaign: boolean;
  results: { mission: string; won: boolean }[];
  heroes: Hero[];
  companions: string[];
  shared: string[];
  earned: Record<string, Card>;
  hand_limit: number;
  active: string | null;
  actions_left: number;
  action: Action | null;
  luck: Luck | null;
  decision: {
    question: string;
    personal: boolean;
    answers: { text: string; mark: Personality | null }[];
  } | null;
  mission: Mission | null;
}

export interface Card {
  name: string;
  kind: "move" | "interact" | "effect" | "attack";
  cooldown: number;
  dice: number;
  text: string;
  boost: { colour: Personality; text: string } | null;
  flavour: string | null;
}

export interface Dossier {
  name: string;
  role: string;
  story: string;
  shields: number;
  focus: number;
  basic: string[];
  personal: string[];
}

export interface Guide {
  name: string;
  premise: string;
  missions: number;
  heroes: Record<string, Dossier>;
  cards: Record<string, Card>;
  scars: Record<string, { name: string; text: string }>;
  faces: Record<string, { name: string; plus: number; shields: number; movement: number }>;
  tokens: string[];
  terms: Record<string, string>;
}

export type Game = Table<View, Guide>;

/** A piece that can be aimed at: its odds in brief and in full, and what touching it does. */
export interface Aim {
  id: string;
  deed: string;
  /** It was touched to play the card. */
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
  go: ((square: string) => void) | null;
  aims: Aim[];
}
