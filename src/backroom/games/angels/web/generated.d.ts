/** Generated from the Python types by `make types`. Do not edit. */

export type Sent = View | Guide | Answer | MissionText;

export interface View {
  step: string;
  campaign: boolean;
  run: boolean;
  difficulty: "easy" | "hard" | "normal";
  results: Attempt[];
  heroes: Hero[];
  companions: string[];
  shared: string[];
  earned: {
    [k: string]: CardFace;
  };
  active: string | null;
  actions_left: number;
  action: Action | null;
  luck: Luck | null;
  decision: Decision | null;
  mission: Mission | null;
  main: string[];
  setups: {
    [k: string]: Setup;
  };
  placing: string | null;
  risky_squares: string[];
  hand_limit: number;
}
export interface Attempt {
  mission: string;
  won: boolean;
}
export interface Hero {
  key: string;
  name: string;
  seat: string;
  shields: number;
  most_shields: number;
  focus: number;
  most_focus: number;
  tokens: ("blue" | "green" | "red")[];
  scars: string[];
  ready: boolean;
  down: boolean;
  at: string | null;
  armor: number;
  marks: ("blue" | "green" | "red")[];
  track: (Slot | null)[];
  hand: Held[];
  spare: string[];
  statuses: Status[];
}
export interface Slot {
  key: string;
  name: string;
  damage: boolean;
  text?: string;
}
/**
 * With one slot and no boost, `play` is the whole move. Otherwise `slot` must follow it.
 */
export interface Held {
  key: string;
  name: string;
  slots: number[];
  slot: number | null;
  preview: Preview | null;
  boosted: Preview | null;
}
export interface Preview {
  dice: number;
  parts: PartPreview[];
  idle: boolean;
}
export interface PartPreview {
  do:
    | "attack"
    | "focus"
    | "heal"
    | "interact"
    | "lead"
    | "move"
    | "pull"
    | "push"
    | "rest"
    | "shield"
    | "stun"
    | "target";
  verb: string;
  amount: number;
  range: number;
  squares: string[];
  risky_squares: string[];
  lucky_squares: string[];
  targets: Target[];
  text?: string;
}
/**
 * An attack has `hit` to `blocked`, and an interaction the bag's three chances.
 */
export interface Target {
  id: string;
  hit?: number;
  defeat?: number;
  damage?: number | null;
  also?: string[];
  endangers?: string[];
  blocked?: number;
  success?: number;
  bust?: number;
  neither?: number;
}
export interface Status {
  name: string;
  count: number;
  text: string;
}
export interface CardFace {
  name: string;
  kind: "attack" | "effect" | "interact" | "move";
  cooldown: number;
  dice: number;
  text: string;
  boost: BoostFace | null;
  flavour: string | null;
  picture?: string;
}
export interface BoostFace {
  colour: "blue" | "green" | "red";
  text: string;
}
/**
 * The card in play. Only the first two keys are there until it is committed.
 */
export interface Action {
  card: string;
  committed: boolean;
  boosted?: boolean;
  dice?: Die[];
  ways?: Way[];
  movement?: number;
  part?: number | null;
  parts?: PartPreview[];
  led?: string | null;
}
export interface Die {
  face: number;
  uses: string[];
}
export interface Way {
  uses: [number, string][];
  texts: string[];
  movement: number;
  squares: string[];
  aim: PartPreview | null;
  risky_squares: string[];
}
export interface Luck {
  thing: string;
  name: string;
  kept: number[];
  drawn: number[];
  draws: number;
  next: Chances;
  to_the_end: Chances;
}
export interface Chances {
  success: number;
  bust: number;
  neither: number;
}
export interface Decision {
  question: string;
  personal: boolean;
  answers: Choice[];
}
export interface Choice {
  text: string;
  mark: ("blue" | "green" | "red") | null;
}
export interface Mission {
  number: number;
  name: string;
  brief: string;
  stage: Stage;
  goal: Goal;
  turns: number;
  triggers: number[];
  board: Layout;
  team: string[];
  places: Place[];
  enemies: Enemy[];
  things: Thing[];
  behaviour: BehaviourCard | null;
  bag: number[];
  allies: Ally[];
  rules: string[];
}
export interface Stage {
  number: number;
  name: string;
  tip: string | null;
}
export interface Goal {
  text: string;
  ids: string[];
  squares: string[];
  survive: boolean;
  either: string[];
}
/**
 * An edge is the two squares beside it, the upper or left one first.
 */
export interface Layout {
  width: number;
  height: number;
  solid: string[];
  walls: [string, string][];
  doors: [string, string][];
}
export interface Place {
  name: string;
  squares: string[];
  hazard: boolean;
  rules: string[];
}
export interface Enemy {
  id: string;
  kind: string;
  name: string;
  colour: "orange" | "red" | "yellow";
  initiative: number;
  health: number;
  most_health: number;
  stunned: boolean;
  at: string;
  look: number;
  shields: number;
  steps: number;
  range: number;
  damage: number;
  unblockable: boolean;
  text: string | null;
  rules: string[];
  statuses: Status[];
}
export interface Thing {
  id: string;
  kind: "barrel" | "console" | "crate" | "door";
  name: string;
  at: string;
  beyond: string | null;
  sealed: boolean;
  tokens: number[];
  text: string | null;
  rules: string[];
}
export interface BehaviourCard {
  name: string;
  showing: CardSide;
  next: CardSide;
}
export interface CardSide {
  side: "red" | "yellow";
  lines: string[] | null;
}
export interface Ally {
  id: string;
  name: string;
  at: string;
  health: number;
  most_health: number;
  text: string | null;
  rules: string[];
  statuses: Status[];
}
/**
 * What is suggested to one seat at the muster.
 */
export interface Setup {
  moves: string[];
  changes: string[];
}
export interface Guide {
  name: string;
  premise: string;
  missions: number;
  heroes: {
    [k: string]: HeroFace;
  };
  cards: {
    [k: string]: CardFace;
  };
  scars: {
    [k: string]: ScarFace;
  };
  faces: {
    [k: string]: Face;
  };
  terms: {
    [k: string]: string;
  };
  how_to_play: string[];
  tokens: string[];
  enemy_pictures: string[];
}
export interface HeroFace {
  name: string;
  role: string;
  story: string;
  shields: number;
  focus: number;
  basic: string[];
  personal: string[];
  picture: string;
  rules: string[];
}
export interface ScarFace {
  name: string;
  text: string;
}
/**
 * A face that offers two things gives one of them.
 */
export interface Face {
  name: string;
  plus: number;
  shields: number;
  movement: number;
}
export interface Answer {
  side: "red" | "yellow";
  turns: Activation[];
  notes: string[];
  before: Shown;
  after: Shown;
}
export interface Activation {
  enemy: string;
  colour: "orange" | "red" | "yellow";
  initiative: number;
  lines: Outcome[];
}
/**
 * What one line of the card came to.
 */
export interface Outcome {
  do: "attack" | "jam" | "move" | "open" | "scatter" | "skip";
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
  draws: Draw[];
}
/**
 * A hero's damage cards from one attack, numbered from the first of the enemies' turn.
 */
export interface Draw {
  hero: string;
  risky: number[];
}
/**
 * A position's text, and its parts for an editor.
 */
export interface Shown {
  text: string;
  position: Position;
  board: Layout;
}
export interface Position {
  map: string;
  heroes?: PlacedHero[];
  acted?: string[];
  enemies?: PlacedEnemy[];
  objects?: string[];
  card?: BasicBehaviour;
  side?: "red" | "yellow";
  corners?: "block" | "pass";
  format?: number;
}
export interface PlacedHero {
  name: string;
  at: string;
  shields?: number;
  damage?: number;
  down?: boolean;
  falls_on?: number;
}
/**
 * Its numbers are added to the card's. Leave them out where the card says everything.
 */
export interface PlacedEnemy {
  colour: "orange" | "red" | "yellow";
  initiative: number;
  at: string;
  steps?: number;
  range?: number;
  damage?: number;
  unblockable?: boolean;
  stunned?: boolean;
}
/**
 * A card as the referee takes it, which knows no kinds of enemy and no effects.
 */
export interface BasicBehaviour {
  name: string;
  red: BasicLine[];
  yellow: BasicLine[];
}
/**
 * One instruction. Its numbers are added to the enemy's own.
 *
 * `open`, `scatter` and `jam` are the ways to interact: open a door, send the tokens beside an
 * object back to the bag, or take a hero's focus.
 */
export interface BasicLine {
  do: "attack" | "jam" | "move" | "open" | "scatter";
  target?:
    | "all"
    | "farthest"
    | "fewest_shields"
    | "last_to_act"
    | "least_damaged"
    | "most_damaged"
    | "most_shields"
    | "nearest"
    | "second_nearest";
  steps?: number;
  range?: number;
  damage?: number;
  unblockable?: boolean;
}
export interface MissionText {
  pack: string;
  map: string;
}
