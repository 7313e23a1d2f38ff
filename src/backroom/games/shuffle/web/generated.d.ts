/** Generated from the Python types by `make types`. Do not edit. */

export type Sent = SeatView | Guide;

export interface SeatView {
  step: string;
  seat: string | null;
  active: string;
  round: number;
  players: Player[];
  shared: SharedAgenda[];
  city: Column[];
  patrols: {
    [k: string]: Card | null;
  };
  deck: number;
  discards: {
    [k: string]: number;
  };
  changes: {
    [k: string]: number;
  };
  resolving: Card[];
  edge: [string, number][];
  attempt: Attempt | null;
  reacting: Reacting | null;
  hand: HandCard[];
  goal: Goal | null;
  passing: string;
  searched: Card[];
  prospects: {
    [k: string]: Plan;
  };
  main_move: string | null;
  source: Card | null;
  locks: Lock[];
  skipping: string[];
  peeks: {
    [k: string]: number;
  };
  upcoming: Card[];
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
export interface Card {
  key: string;
  name: string;
  text: string;
}
export interface SharedAgenda {
  /**
   * @minItems 2
   * @maxItems 2
   */
  between: [string, string];
  agenda: Card | null;
}
export interface Column {
  column: string;
  title: boolean;
  levels: Pile[];
  unseen: number;
  wanted_unseen: string[];
}
export interface Pile {
  level: string;
  size: number;
  seen: Scene[];
}
export interface Scene {
  key: string;
  name: string;
  text: string;
  up: number;
  down: number;
  wanted: boolean;
}
export interface Attempt {
  difficulty: number;
  lines: [string, number][];
  total: number;
  patrols: Card[];
  own_goons: number;
  odds: RevealOdds | null;
  column: string;
  level: string;
  to: string | null;
  scene: Card | null;
  revealed: Card | null;
  passed: string[];
  stakes: string | null;
  goons: GoonOdds | null;
}
export interface RevealOdds {
  success: number;
  shuffle: number;
  with_goons: number | null;
}
export interface GoonOdds {
  swing: number;
  others: string[];
  could_turn: number;
}
export interface Reacting {
  to: string;
  card: Card | null;
  target: string | null;
}
export interface HandCard {
  key: string;
  name: string;
  text: string;
  kind: string;
  strength: number | null;
  why_not: string | null;
}
export interface Goal {
  met: boolean[];
  single: boolean;
}
export interface Plan {
  difficulty: number;
  lines: [string, number][];
  total: number;
  patrols: Card[];
  own_goons: number;
  odds: RevealOdds | null;
  empties: boolean;
  stakes: string | null;
  helps: boolean;
}
export interface Lock {
  seat: string;
  column: string;
  level: string;
}
export interface Guide {
  name: string;
  premise: string;
  how_to_play: string[];
  single_agenda: boolean;
  cards: {
    [k: string]: Printed;
  };
  terms: {
    [k: string]: string;
  };
}
/**
 * A card as it is printed. It has only the keys of its own deck.
 */
export interface Printed {
  name: string;
  kind: string;
  text: string;
  flavour: string | null;
  expansion: boolean;
  picture?: string;
  copies?: number;
  strength?: number;
  column?: string;
  up?: number;
  down?: number;
  modifier?: number;
  shuffles?: boolean;
  scenes?: string[];
}
