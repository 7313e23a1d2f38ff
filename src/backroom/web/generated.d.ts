/** Generated from the Python types by `make types`. Do not edit. */

export type Sent = State | Summary;

export interface State {
  version: number;
  view: {
    [k: string]: unknown;
  };
  question: number | null;
  moves: MoveState[];
  forms: Form[];
  result: Result | null;
  table: TableState;
}
export interface MoveState {
  text: string;
  label: string;
  binds_team: boolean;
}
/**
 * Fields to fill in together.
 *
 * With `overrules`, the form sets the rules aside, so the people at a table must agree. A
 * `private` one changes only what its own seat sees, so it stays out of everyone's undo. If it
 * is also `kept`, it is filled in again after an undo that reaches back past it. One that
 * `narrates` only tells events of the kind `narration`, so it is no part of play. A `version`
 * names the text that the form replaces, so that a table can refuse to write over a newer one.
 */
export interface Form {
  name: string;
  title: string;
  fields: Field[];
  help: string;
  overrules: boolean;
  private: boolean;
  kept: boolean;
  narrates: boolean;
  version: string;
}
/**
 * One value to fill in.
 *
 * A `name` is one line of text and a `note` a paragraph, whose usual limit `high` can raise.
 * A `number` lies from `low` to `high`. `dice` are `count` faces from 1 to `high`. A `file` is a
 * small file's text, given as it is or as `{"base64": its bytes}`. A field left empty takes its
 * `default`; with no default it is refused, unless it is `optional` and so becomes None.
 */
export interface Field {
  name: string;
  label: string;
  kind: "choice" | "dice" | "file" | "flag" | "name" | "note" | "number";
  help: string;
  choices: Choice[];
  low: number;
  high: number;
  count: number;
  default: string | number | boolean | null;
  optional: boolean;
}
export interface Choice {
  value: string;
  label: string;
  help: string;
}
/**
 * How a match ended. One that was stopped by its cap is not `finished` and has no winners.
 */
export interface Result {
  winners: string[];
  scores: {
    [k: string]: number;
  };
  summary: string;
  finished: boolean;
}
export interface TableState {
  id: string;
  game: string;
  title: string;
  pack: string;
  invite: string;
  begun: boolean;
  jammed: boolean;
  pace: number;
  advice: boolean;
  adds_seats: boolean;
  seats: SeatState[];
  expected: string[];
  again: Again | null;
  proposal: ProposalState | null;
  last_proposal: ClosedProposal | null;
  epoch: number;
  log_length: number;
  chat_length: number;
  timer: number;
  deadline: string | null;
  secrets: boolean;
  export: "agreed" | "agreement" | "free";
  seals: SealState[];
  seat: string | null;
  interrupts: ("always" | "default" | "never") | null;
  armed: boolean;
  declining: boolean;
  bots_waiting: boolean;
  undo: ("agreement" | "logged" | "quiet") | null;
  takes_back: UndoState | null;
}
export interface SeatState {
  name: string;
  title: string;
  team: string;
  person: string | null;
  bot: string | null;
  away: boolean;
  late: boolean;
  seals: string | null;
  secrets: boolean;
}
/**
 * The table of the rematch, and who opened it: None for the host.
 */
export interface Again {
  id: string;
  by: string | null;
}
export interface ProposalState {
  id: number;
  kind: "export" | "form" | "move" | "undo";
  by: string;
  what: string;
  waiting: string[];
}
export interface ClosedProposal {
  id: number;
  by: string;
  outcome: "agreed" | "lapsed" | "refused" | "withdrawn";
  closed_by: string | null;
}
export interface SealState {
  id: number;
  seat: string;
  what: string;
  author: string | null;
  asked: boolean;
  waiting: string[] | null;
  same_device: string[];
  refused_by: string | null;
}
/**
 * What an undo would take back, for the seat's own eyes.
 */
export interface UndoState {
  label: string;
  reach: string;
  latest: boolean;
}
export interface Summary {
  id: string;
  game: string;
  title: string;
  pack: string;
  created: string;
  updated: string;
  begun: boolean;
  seats: SeatState[];
  role: "host" | "seat" | "spectator";
  seat: string | null;
  asked: boolean;
  prompt: string;
  public_prompt: string;
  secrets: boolean;
  result: Result | null;
  again: Again | null;
}
