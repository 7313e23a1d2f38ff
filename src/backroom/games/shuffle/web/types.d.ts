/** The view and the guide, as showing/view.py, chances.py and guide.py build them. */

import type { BaseView, Table } from "/static/types.js";

/** A source in the players' words, and its influence. */
export type Line = [source: string, points: number];

export interface Card {
  key: string;
  name: string;
  text: string;
}

export interface HandCard extends Card {
  kind: string;
  strength: number | null;
  why_not: string | null;
}

export interface Scene extends Card {
  up: number;
  down: number;
  wanted: boolean;
}

export interface Pile {
  level: string;
  size: number;
  /** The top one first. */
  seen: Scene[];
}

export interface Column {
  column: string;
  title: boolean;
  levels: Pile[];
  unseen: number;
  wanted_unseen: string[];
}

export interface Player {
  seat: string;
  name: string;
  character: Card | null;
  informant: Card | null;
  loot: Card[];
  loot_limit: number;
  cards: number;
  known: Card[];
  agenda: Card | null;
}

export interface Prospect {
  difficulty: number;
  lines: Line[];
  total: number;
  patrols: Card[];
  own_goons: number;
  odds: { success: number; shuffle: number; with_goons: number | null } | null;
}

export interface Attempt extends Prospect {
  column: string;
  level: string;
  to: string | null;
  scene: Card | null;
  revealed: Card | null;
  passed: string[];
  stakes: string | null;
  goons: { swing: number; others: string[]; could_turn: number } | null;
}

export interface View extends BaseView {
  step: string;
  seat: string | null;
  active: string;
  round: number;
  players: Player[];
  shared: { between: string[]; agenda: Card | null }[];
  city: Column[];
  patrols: Record<string, Card | null>;
  deck: number;
  discards: Record<string, number>;
  changes: Record<string, number>;
  resolving: Card[];
  edge: Line[];
  attempt: Attempt | null;
  reacting: { to: string; card: Card | null; target: string | null } | null;
  hand: HandCard[];
  goal: { met: boolean[]; single: boolean } | null;
  passing: "" | "attempt" | "turn";
  searched: Card[];
  prospects: Record<string, Prospect & { empties: boolean }>;
}

/** A card as it is printed. */
export interface Printed {
  name: string;
  kind: string;
  text: string;
  flavour: string | null;
  expansion: boolean;
  strength?: number;
  column?: string;
  up?: number;
  down?: number;
  modifier?: number;
  shuffles?: boolean;
  scenes?: string[];
}

export interface Guide {
  name: string;
  premise: string;
  single_agenda: boolean;
  cards: Record<string, Printed>;
  terms: Record<string, string>;
}

/** A listed move, taken apart. */
export interface Option {
  text: string;
  label: string;
  verb: string;
  args: string[];
}

export type Shuffle = Table<View, Guide>;
