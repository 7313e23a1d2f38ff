/** The interface between the shell and a game (docs/page.md). The server's answers are generated. */

import type * as Sent from "./generated.js";
import type { Tag } from "./ui/dom.js";

export type * from "./generated.js";

export type Child = Tag | string | number | false | null | undefined | Child[];
export type Values = Record<string, unknown>;

export type Advice = Sent.SeatAdvice;
export type BaseView = Sent.View;
export type LogEvent = Sent.Event;
export type Move = Sent.MoveState;
export type Seal = Sent.SealState;
export type Seat = Sent.SeatState;
export type TableInfo = Sent.TableState;
export type Verdict = Sent.UploadCheck;

export interface State<View = BaseView> extends Omit<Sent.State, "view"> {
  view: View;
}

export interface GameOffer extends Sent.GameOffer {
  /** The page's own: a pack that takes the place of `packs`. */
  upload?: { name: string; files: UploadedFile[] };
  /** The page's own: the name of the offer that has set its pack and options. */
  offered?: string;
}

export interface UploadedFile {
  name: string;
  base64: string;
}

export interface FormOptions {
  start?: Values;
  helps?: Record<string, string>;
  about?: string;
  suggest?: Record<string, string[]>;
}

/** One moment at the table, as one seat sees it. Its moves answer that moment's question. */
export interface Table<View = BaseView, Guide = unknown> {
  view: View;
  guide: Guide;
  /** Null for a spectator. */
  seat: string | null;
  question: number | null;
  moves: Move[];
  forms: Sent.Form[];
  /** The latest part of the log: at least the game's `events_needed`. Go by `n`, not by index. */
  events: LogEvent[];
  result: Sent.Result | null;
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
  openForm(form: string, options?: FormOptions): void;
  /** Adds the events after number `since` to those of later moments. It rejects if that fails. */
  fetchEvents(since: number): Promise<void>;
  /** The game's answer on one of its `topics`, as of now. It rejects with the reason if refused. */
  lookup<Answer = unknown>(topic: string, query?: Values): Promise<Answer>;
  /** Saves one of the game's `files`, under the name `as` if that is given. It shows a refusal. */
  download(file: string, as?: string): Promise<boolean>;
  /** Shows the table from this seat. */
  show(): void;
}

/** What `/games/{name}/game.js` exports. */
export interface GameModule<View = BaseView, Guide = unknown> {
  draw(table: Table<View, Guide>): Child;
  /** Awaited once, before the first drawing: the place to import what only some tables need. */
  prepare?(guide: Guide): Promise<void>;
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
  interrupt?: string | ((table: Table<View, Guide>) => string);
}
