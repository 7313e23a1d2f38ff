/** The view and the guide, as showing/view.py, rolls.py and guide.py build them. */

import type { BaseView, Table } from "/static/types.js";

/** A source in the players' words, and the dice or levels that it adds. */
export type Part = [source: string, count: number];
export type Position = "controlled" | "risky" | "desperate";

export interface Pool {
  pool: Part[];
  dice: number;
}

export interface Dial {
  ticks: number;
  segments: number;
}

export interface Clock extends Dial {
  id: string;
  name: string;
  danger: boolean;
}

export interface Sheet {
  name: string;
  look: string | null;
  background: string | null;
  actions: Record<string, number>;
  effects: Record<string, number>;
  fine_items: string[];
  armor: number;
  armor_used: number;
  coin: number;
  stress: number;
  traumas: string[];
  healing: number;
  fate: "active" | "retired" | "dead";
  notes: string | null;
}

export interface Scoundrel {
  seat: string;
  sheet: Sheet;
  status: "active" | "out" | "retired" | "dead";
  pressed: boolean;
  attributes: Record<string, number>;
  harm: { name: string; level: number; text: string; clock: Dial | null }[];
  healing: Dial | null;
}

export interface Odds {
  label: string;
  chance: number;
  exact: string;
  text: string;
}

export interface Resistance extends Pool {
  odds: Odds[];
  trauma: number;
}

export interface Danger {
  name: string;
  text: string;
}

export interface EffectAhead extends Pool {
  shifts: Part[];
  fixed: string | null;
}

export interface Roll extends Pool {
  seat: string;
  kind: "action" | "fortune" | "effect" | "resist";
  shifts: Part[];
  helper: string | null;
  bargain: string | null;
  stress: number;
  helper_stress: number;
  odds: Odds[];
  group?: (Pool & { seat: string })[];
  position?: Position;
  position_shifts?: Part[];
  danger?: Danger | null;
  success?: number;
  effect?: EffectAhead;
  level?: string;
  ticks?: number | null;
  level_shifts?: Part[];
}

export interface Throw {
  /** The number of its event. */
  n: number;
  who: string;
  kind: "action" | "effect" | "fortune" | "resistance" | "quick";
  faces: number[];
  /** Places in `faces`. */
  counting: number[];
  worse: boolean;
  /** From 0, a 1-3, to 3, a critical. */
  result: number;
  label: string;
}

export interface Prospect extends Pool {
  position: Position | "safe";
  success?: number;
  danger?: Danger | null;
  level?: string | null;
  effect?: EffectAhead | null;
}

export interface Approach {
  number: number;
  name: string;
  action: string;
  prospects: Record<string, Prospect>;
  secret?: boolean;
  locked?: boolean;
  answer?: string | null;
  level?: string | null;
}

export interface Obstacle {
  name: string;
  scene: string;
  clock: string;
  last_chance: boolean;
  approaches: Approach[];
  questions: Approach[];
}

export interface Score {
  name: string;
  route: { name: string; overcome: boolean }[];
  hardened: boolean;
  obstacle: Obstacle | null;
  ways: { number: number; name: string; hint: string | null }[];
  ending: { name: string; text: string; won: boolean } | null;
}

export interface View extends BaseView {
  edition: "quickstart" | "srd";
  gm: boolean;
  stage: string;
  stress_boxes: number;
  most_traumas: number;
  scores_ended: number;
  crew: Scoundrel[];
  clocks: Clock[];
  hired: boolean;
  setup: "effect" | "position" | null;
  opening: string | null;
  locks: string[];
  bargains: { number: number; name: string; price: string }[];
  attempt: {
    seat: string;
    purpose: "act" | "gather" | "setup";
    action: string;
    goal: string;
    retry: boolean;
    clock: string | null;
    result: { position: Position; label: string; text: string } | null;
  } | null;
  roll: Roll | null;
  thrown: Throw[];
  blow: (Danger & { seat: string; resistance?: Resistance }) | null;
  price: number | null;
  score: Score | null;
  secrets?: { clocks: Clock[]; notes: string };
}

export interface Rating {
  key: string;
  name: string;
  text: string;
  attribute?: string;
}

export interface Guide {
  name: string;
  premise: string | null;
  actions: Rating[];
  effects: Rating[];
  backgrounds: string[];
  characters: { key: string; sheet: Sheet }[];
  outcomes: Record<Position, [label: string, text: string][]>;
  terms: Record<string, string>;
}

export type Blades = Table<View, Guide>;
