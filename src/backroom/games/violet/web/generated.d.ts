/** Generated from the Python types by `make types`. Do not edit. */

export type Sent = View | Guide;
/**
 * `3x5` is three dice showing 5. Sets rank as tuples: by width, then pips (ruling 2).
 *
 * @minItems 2
 * @maxItems 2
 */
export type DiceSet = [number, number];

export interface View {
  scenario: string;
  moment:
    | ("casting" | "free" | "real_dice" | "rolling" | "spending" | "trait")
    | ("buy_off" | "epilogue" | "house" | "over" | "route" | "rule" | "window");
  window: string | null;
  phase: number | null;
  bail: ("bust" | "glory") | null;
  scene: string | null;
  shared_actions: number;
  house: HouseView;
  payout: DiceSet | null;
  tracks_payout: boolean;
  payout_needed: number;
  rogues: RogueView[];
  threats: ThreatView[];
  objectives: ObjectiveView[];
  done: string[];
  failed: string[];
  skipped: number[];
  marks: {
    [k: string]: number;
  };
  routes: RouteView[];
  cannot_stake: string | null;
  cannot_leave: string | null;
  hand: HandView | null;
  set_aside: number[];
  flash_answered: boolean;
  turn: TurnView | null;
  attack: Attack | null;
  ending: Ending | null;
  seat: string | null;
  choices: Choice[];
  suggested: Suggestion | null;
  traits_on_offer: {
    [k: string]: string;
  };
}
export interface HouseView {
  pool: number;
  dice: number;
  fixable: number;
}
export interface RogueView {
  id: string;
  seat: string;
  name: string;
  alive: boolean;
  pool: number;
  pressure: number;
  action_dice: number;
  actions: number;
  traits: string[];
  loadout: Slot[];
  bonuses: DiceSet[];
  crimes: CrimeView[];
  cannot_act: string | null;
  cannot_flash: string | null;
  career: Career | null;
  career_file: string;
}
export interface Slot {
  slot: number;
  trait: string;
  spent: boolean;
  next: boolean;
}
export interface CrimeView {
  id: string;
  name: string;
  set: DiceSet;
  staked: string | null;
  counts_for: string | null;
  fresh: boolean;
  protected: boolean;
  risk: number;
  threat_risk: number;
}
export interface Career {
  name: string;
  /**
   * @minItems 3
   */
  traits: [string, string, string, ...string[]];
  pulled?: number;
  won?: number;
  take?: number;
  heists?: Job[];
  keepsake?: Keepsake | null;
  seat?: string | null;
}
/**
 * How one heist ended for a Rogue.
 */
export interface Job {
  heist: string;
  ended: "caught" | "got_away" | "killed" | "won";
  take: number;
}
/**
 * The Crime with which they begin their next heist.
 */
export interface Keepsake {
  name: string;
  dice: number;
  face: number;
}
export interface ThreatView {
  id: string;
  name: string;
  set: DiceSet;
  to_match: DiceSet;
  pressures: string[];
}
export interface ObjectiveView {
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
  widest: boolean;
  outcome: string;
}
/**
 * A way that the Crew may choose now.
 */
export interface RouteView {
  move: string;
  phase: number;
  text: string;
  actions: number;
  objectives: Objective[];
}
export interface Objective {
  id: string;
  name: string;
  pips: number[];
  need: number;
  optional: boolean;
  distinct: boolean;
  bonus: boolean;
  widest: boolean;
}
export interface HandView {
  rogue: string;
  flash: boolean;
  trait: string | null;
  count: number;
  dice: number[];
  picked: number[];
  formed: DiceSet[];
  lent: number[];
  partner: string | null;
  rerolls: number;
  rerolls_left: number;
  averted: string | null;
  house_answers: boolean;
  reroll: NextReroll | null;
  sets: NewCrime[];
  plans: Plan[];
  reroll_odds: RerollOdds[];
}
/**
 * What rolling the picked dice, or else one loose die, would buy and cost.
 */
export interface NextReroll {
  dice: number;
  cost: number;
  best: DiceSet | null;
  widens_best: number;
  matches_any: number;
  house_dice: number[];
  best_risk: number[] | null;
}
export interface NewCrime {
  set: DiceSet;
  name: string;
  risk: number;
  counts_for: string | null;
}
/**
 * A whole way to finish the hand. Send `moves` as one list.
 */
export interface Plan {
  moves: string[];
  crimes: NewCrime[];
  remainder: number[];
  effects: string[];
}
/**
 * What rerolling so many dice buys and costs, so that a page can pick before it sends.
 */
export interface RerollOdds {
  cost: number;
  house_dice: number;
  hits: number;
  sets: SetOdds[];
}
export interface SetOdds {
  set: DiceSet;
  risk: number;
  wider_risk: number | null;
}
export interface TurnView {
  actor: string;
  source: string;
  dice: number[];
  sets: DiceSet[];
  fixed: number[];
  remainder: number[];
  threats_owed: number;
}
/**
 * A set aimed at a Rogue's Crime, or at a Rogue who has none.
 */
export interface Attack {
  source: string;
  set: DiceSet;
  victim: string;
  crime: string | null;
}
export interface Ending {
  escaped: boolean;
  width: number;
  tier: "better" | "same" | "worse";
  twist: boolean;
  since: Crime[];
  why: string[];
}
export interface Crime {
  id: string;
  owner: string;
  name: string;
  set: DiceSet;
}
/**
 * A listed move, with what it involves.
 */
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
  answers?: boolean;
  warning?: string;
}
/**
 * The main button. Send `moves` as one list.
 */
export interface Suggestion {
  moves: string[];
  label: string;
  effects: string[];
}
export interface Guide {
  name: string;
  premise: string;
  assumptions: string[];
  how_to_play: string[];
  themes: Theme[];
  phases: PhaseGuide[];
  bails: {
    [k: string]: BailGuide;
  };
  epilogue: Epilogue;
  pressure_rule: string;
  gallery: GalleryRogue[];
  traits: {
    [k: string]: string;
  };
  scenario_traits: {
    [k: string]: string;
  };
  terms: {
    [k: string]: string;
  };
  rules: string[];
  trait_words: {
    [k: string]: string;
  };
}
/**
 * What one face stands for, with names to suggest.
 */
export interface Theme {
  name: string;
  /**
   * @minItems 1
   */
  crimes: [string, ...string[]];
  /**
   * @minItems 1
   */
  threats: [string, ...string[]];
}
export interface PhaseGuide {
  name: string;
  act: string;
  scene: string;
  threats: string[];
  objectives: GoalGuide[];
  rules: string[];
  standing: string[];
  actions: string;
  leads_to: number[];
}
export interface GoalGuide {
  id: string;
  name: string;
  pips: number[];
  optional: boolean;
  discount: string | null;
  widest: boolean;
  outcome: string;
}
export interface BailGuide {
  name: string;
  scene: string;
  threats: string[];
  actions: string;
  rules: string[];
  standing: string[];
}
export interface Epilogue {
  better: string;
  same: string;
  worse: string;
  twist: string;
}
export interface GalleryRogue {
  key: string;
  name: string;
  traits: string[];
  picture: string;
}
