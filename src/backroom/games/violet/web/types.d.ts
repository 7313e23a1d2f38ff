/** The view and the guide, as showing/view.py and showing/guide.py build them. */

import type { BaseView, Table } from "/static/types.js";

export type DiceSet = [width: number, pips: number];

export interface Crime {
  id: string;
  name: string;
  set: DiceSet;
  staked: string | null;
  fresh: boolean;
  protected: boolean;
  risk: number;
  threat_risk: number;
}

export interface Rogue {
  id: string;
  seat: string;
  name: string;
  alive: boolean;
  pool: number;
  pressure: number;
  action_dice: number;
  actions: number;
  traits: string[];
  loadout: { slot: number; trait: string; spent: boolean; next: boolean }[];
  bonuses: DiceSet[];
  crimes: Crime[];
  cannot_act: string | null;
  cannot_flash: string | null;
}

export interface Threat {
  id: string;
  name: string;
  set: DiceSet;
  to_match: DiceSet;
  pressures: string[];
}

export interface Objective {
  id: string;
  name: string;
  pips: number[];
  need: number;
  held: number;
  distinct: boolean;
  optional: boolean;
  bonus: boolean;
  done: boolean;
  open: boolean;
}

export interface NewCrime {
  set: DiceSet;
  name: string;
  risk: number;
}

export interface Plan {
  moves: string[];
  crimes: NewCrime[];
  remainder: number[];
}

export interface RerollOdds {
  cost: number;
  house_dice: number;
  hits: number;
  sets: { set: DiceSet; risk: number; wider_risk: number | null }[];
}

export interface Hand {
  rogue: string;
  flash: boolean;
  trait: string | null;
  count: number;
  dice: number[];
  picked: number[];
  formed: DiceSet[];
  lent: number[];
  averted: string | null;
  house_answers: boolean;
  sets: NewCrime[];
  plans: Plan[];
  reroll_odds: RerollOdds[];
}

export interface Turn {
  source: string;
  dice: number[];
  fixed: number[];
  remainder: number[];
}

export interface Choice {
  move: string;
  verb: string;
  key?: string;
  traits?: string[];
  set?: DiceSet;
  number?: number;
  crime?: string;
  threat?: string;
  rogue?: string;
  objective?: string;
  answers?: true;
}

export interface View extends BaseView {
  moment: string;
  phase: number | null;
  bail: "glory" | "bust" | null;
  shared_actions: number;
  house: { pool: number; dice: number; fixable: number };
  payout: DiceSet | null;
  tracks_payout: boolean;
  rogues: Rogue[];
  threats: Threat[];
  objectives: Objective[];
  done: string[];
  failed: string[];
  cannot_stake: string | null;
  cannot_leave: string | null;
  hand: Hand | null;
  turn: Turn | null;
  attack: { source: string; set: DiceSet; victim: string; crime: string | null } | null;
  ending: {
    escaped: boolean;
    width: number;
    tier: "better" | "same" | "worse";
    since: { id: string; owner: string; name: string; set: DiceSet }[];
  } | null;
  choices: Choice[];
}

export interface Scene {
  name: string;
  scene: string;
  threats: string[];
  act?: string;
  objectives?: {
    id: string;
    name: string;
    pips: number[];
    optional: boolean;
    discount: string | null;
  }[];
}

export interface Character {
  name: string;
  traits: string[];
}

export interface Guide {
  name: string;
  premise: string;
  assumptions: string[];
  themes: { name: string; crimes: string[]; threats: string[] }[];
  phases: Scene[];
  bails: Record<"glory" | "bust", Scene>;
  gallery: (Character & { key: string })[];
  traits: Record<string, string>;
  terms: Record<string, string>;
}

export type Heist = Table<View, Guide>;
