/** The shapes of docs/http.md, and the interface between the shell and a game (docs/page.md). */

import type { Tag } from "./ui/dom.js";

export type Child = Tag | string | number | false | null | undefined | Child[];
export type Values = Record<string, unknown>;

export interface Field {
  name: string;
  label: string;
  kind: "name" | "note" | "number" | "choice" | "flag" | "dice" | "file";
  help: string;
  choices: { value: string; label: string; help: string }[];
  low: number;
  high: number;
  count: number;
  default: string | number | boolean | null;
  optional: boolean;
}

export interface Form {
  name: string;
  title: string;
  help: string;
  overrules: boolean;
  private: boolean;
  version: string;
  fields: Field[];
}

export interface Move {
  text: string;
  label: string;
  binds_team: boolean;
}

export interface SeatOffer {
  name: string;
  title: string;
  team: string;
}

export interface Seat extends SeatOffer {
  person: string | null;
  bot: string | null;
  away: boolean;
  /** Away because the turn timer ran out. */
  late: boolean;
  /** What is sealed if it changes hands. */
  seals: string | null;
  /** It may know something that another seat may not. */
  secrets: boolean;
}

export interface Line {
  n: number;
  seat: string;
  name: string;
  text: string;
  at: string;
}

export interface GameOffer {
  name: string;
  title: string;
  blurb: string;
  player_counts: number[];
  default_players: number;
  seats: Record<string, SeatOffer[]>;
  options: Field[];
  packs: string[];
  default_pack: string;
  bot_levels: string[];
  welcome: {
    pack_label: string;
    options: Values;
    leading: string[];
    starts: Start[];
    pages: { label: string; file: string }[];
  };
  /** The page's own: a pack that takes the place of `packs`. */
  upload?: { name: string; files: UploadedFile[] };
}

export interface UploadedFile {
  name: string;
  base64: string;
}

export interface Verdict {
  game?: string | null;
  name?: string | null;
  players: number[];
  problems: string[];
  warnings: string[];
  summary: string[];
}

export interface Start {
  label: string;
  options: Values;
  seat: string;
  bots: boolean;
}

export interface Result {
  winners: string[];
  scores: Record<string, number>;
  summary: string;
  finished: boolean;
}

export interface LogEvent {
  n: number;
  kind: string;
  text: string;
  data: Values;
}

export interface Seal {
  id: number;
  seat: string;
  what: string;
  author: string | null;
  asked: boolean;
  waiting: string[] | null;
  same_device: string[];
  refused_by: string | null;
}

export interface TableInfo {
  id: string;
  game: string;
  title: string;
  pack: string;
  invite: string;
  begun: boolean;
  jammed: boolean;
  pace: number;
  advice: boolean;
  timer: number;
  deadline: string | null;
  chat_length: number;
  /** A seat may know something that another may not. */
  secrets: boolean;
  export: "free" | "agreement" | "agreed";
  adds_seats: boolean;
  seats: Seat[];
  expected: string[];
  again: { id: string; by: string | null } | null;
  seat: string | null;
  interrupts: "always" | "default" | "never" | null;
  armed: boolean;
  declining: boolean;
  bots_waiting: boolean;
  undo: "quiet" | "logged" | "agreement" | null;
  takes_back: { label: string; reach: string; latest: boolean } | null;
  seals: Seal[];
  proposal: { id: number; kind: string; by: string; what: string; waiting: string[] } | null;
  last_proposal: { id: number; by: string; outcome: string; closed_by: string | null } | null;
  epoch: number;
  log_length: number;
}

export interface BaseView {
  prompt: string;
  waiting: string[];
}

export interface State<View = BaseView> {
  version: number;
  view: View;
  question: number | null;
  moves: Move[];
  forms: Form[];
  result: Result | null;
  table: TableInfo;
}

export interface Summary {
  id: string;
  game: string;
  title: string;
  updated: string;
  begun: boolean;
  seats: Seat[];
  seat: string | null;
  asked: boolean;
  prompt: string;
  public_prompt: string;
  secrets: boolean;
  result: Result | null;
  again: TableInfo["again"];
}

export interface Tip {
  move: string;
  label: string;
  chance: number | null;
  margin: number | null;
  reason: string;
}

export interface Advice {
  question: number;
  aim: string;
  tips: Tip[];
}

export interface Moment {
  position: number;
  events: number;
  text: string;
  chance: number | null;
  margin: number | null;
}

export interface TurningPoint {
  start: number;
  position: number;
  before: number;
  after: number;
  text: string;
}

export interface Review {
  seat: string;
  aim: string;
  last: number;
  moments: Moment[];
  turning_points: TurningPoint[];
}

export interface Position {
  position: number;
  last: number;
  seat: string | null;
  view: BaseView;
  result: Result | null;
  log_length: number;
  events: LogEvent[];
}

/** One moment at the table, as one seat sees it. Its moves answer that moment's question. */
export interface Table<View = BaseView, Guide = unknown> {
  view: View;
  guide: Guide;
  /** Null for a spectator. */
  seat: string | null;
  question: number | null;
  moves: Move[];
  forms: Form[];
  events: LogEvent[];
  result: Result | null;
  info: TableInfo;
  /** An earlier moment, shown in a review. Nothing can be done at it, and nothing is news. */
  past: boolean;
  /** The same moment for each seat that this device holds. */
  held: Table<View, Guide>[];
  /** The latest moment, for a dialog that stays open while play goes on. */
  now(): Table<View, Guide>;
  /** Who plays a seat, in words. */
  nameOf(seat: string): string;
  /** Finds a listed move, and notes that the drawing offers it. */
  offer(text: string): Move | undefined;
  /** A button for each listed move that has not been offered so far. */
  otherMoves(): Child;
  /** These three show the reason for a refusal, and resolve to whether it was accepted. */
  play(move: string | string[]): Promise<boolean>;
  submit(form: string, values: Values): Promise<boolean>;
  act(action: { action: string } & Values): Promise<boolean>;
  /** Opens a form in a dialog, filled in with `start`. `helps` explains choices, by their value. */
  openForm(form: string, options?: { start?: Values; helps?: Record<string, string> }): void;
  /** Shows the table from this seat. */
  show(): void;
}

/** What `/games/{name}/game.js` exports. */
export interface GameModule<View = BaseView, Guide = unknown> {
  draw(table: Table<View, Guide>): Child;
  drawEvent?(event: LogEvent): Child;
  /** The events that the board has shown so far, where it plays them back. Called after `draw`. */
  eventsShown?(table: Table<View, Guide>): LogEvent[];
  /** The game in a minute. It opens a newcomer's first table, and heads "How to play". */
  primer?(table: Table<View, Guide>): { picture: Child; title: string; text: Child }[];
  howToPlay?(table: Table<View, Guide>): Child;
  /** Shown under the result. */
  drawEnding?(table: Table<View, Guide>): Child;
  /** Shown under the story: the place for narration. */
  drawStoryTools?(table: Table<View, Guide>): Child;
  /** Forms that the drawing offers, and so the menu does not. */
  placedForms?: string[];
  /** The drawing has its own way to let waiting bots go, so the shell shows no notice for it. */
  placesGo?: boolean;
  /** The game's word for cutting in. Without one, the menu has no setting for it. */
  interrupt?: string;
}
