/** Generated from the Python types by `make types`. Do not edit. */

export type Sent =
  | Health
  | ServerInfo
  | GameOffer[]
  | SeatOffer[]
  | {
      [k: string]: unknown;
    }
  | OpenedTable
  | SeatToken
  | RematchPlace
  | State
  | Summary
  | Guide
  | {
      [k: string]: string;
    }
  | Event[]
  | Invite
  | Deleted
  | LookupAnswer
  | SeatAdvice
  | Review
  | Position
  | ContinuedTable
  | ConnectedSeats
  | Line[]
  | UploadCheck
  | Reference
  | JobList
  | JobState
  | Generation
  | SealPart[]
  | MadeRequest
  | RequestResult
  | HostRole
  | KeptTables
  | NotificationState
  | Preview
  | TextFile
  | TextFile[]
  | Refusal
  | Envelope
  | Presence
  | SocketRefusal;

export interface Health {
  ok: boolean;
}
export interface ServerInfo {
  needs_key: boolean;
}
export interface GameOffer {
  name: string;
  title: string;
  blurb: string;
  player_counts: number[];
  default_players: number;
  seats: {
    [k: string]: SeatOffer[];
  };
  options: Field[];
  packs: string[];
  default_pack: string;
  bot_levels: string[];
  adds_seats: boolean;
  welcome: Welcome;
  offers: PackOffers;
  generates: string | null;
}
export interface SeatOffer {
  name: string;
  title: string;
  team: string;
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
export interface Welcome {
  place: number;
  pack_label: string;
  options: {
    [k: string]: string | number | boolean;
  };
  leading: string[];
  starts: Start[];
  pages: Page[];
}
/**
 * Another way to open a table: with these options, and its host in this seat.
 *
 * With `bots`, the computer starts in the other seats, and in this one in every other set-up.
 */
export interface Start {
  label: string;
  options: {
    [k: string]: string | number | boolean;
  };
  seat: string;
  bots: boolean;
}
/**
 * A page of the game's own, by its file in the game's `web/`.
 */
export interface Page {
  label: string;
  file: string;
}
export interface PackOffers {
  heading: string;
  difficulty: string;
  offers: PackOffer[];
}
/**
 * A pack, or with `part` one of its missions. `ratings` are by difficulty, or under "".
 */
export interface PackOffer {
  pack: string;
  name: string;
  line: string;
  options: {
    [k: string]: string | number | boolean;
  };
  part: boolean;
  ratings: {
    [k: string]: Rating;
  };
}
/**
 * Estimated from simulated games. `wins` is a bot's percentage in the player's seat.
 */
export interface Rating {
  minutes: number;
  difficulty: string;
  wins: number;
}
export interface OpenedTable {
  id: string;
  host_token: string;
  invite: string;
  seats: string[];
}
export interface SeatToken {
  token: string;
}
/**
 * What the caller's token is at the successor. A spectator needs the invite there.
 */
export interface RematchPlace {
  id: string;
  invite: string;
  role: "host" | "seat" | "spectator";
  seat: string | null;
}
export interface State {
  version: number;
  view: View;
  question: number | null;
  moves: MoveState[];
  forms: Form[];
  result: Result | null;
  table: TableState;
}
/**
 * The keys that every view has. Each game adds its own.
 */
export interface View {
  prompt: string;
  waiting: string[];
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
 * `private` one changes only what its own seat sees, so it stays out of everyone's undo. A `kept`
 * one tells no event, and is filled in again after an undo that reaches back past it. One that
 * `narrates` only tells events of the kind `narration`, so it is no part of play. A `version`
 * names the text that the form replaces, so that a table can refuse to write over a newer one.
 * One that `needs_agreement` is put to the table too, though it is no correction.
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
  needs_agreement: boolean;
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
  match_title: string;
  pack: string;
  invite: string;
  begun: boolean;
  imported: boolean;
  when: string;
  jammed: boolean;
  pace: number;
  over_days: boolean;
  advice: boolean;
  adds_seats: boolean;
  seats: SeatState[];
  expected: string[];
  again: Again | null;
  sequels: SequelState[];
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
  requests: RequestState[];
  host_changes: number;
  pictures: boolean;
  seat: string | null;
  interrupts: ("always" | "default" | "never") | null;
  armed: boolean;
  declining: boolean;
  bots_waiting: boolean;
  undo: ("agreement" | "logged" | "quiet") | null;
  takes_back: UndoState | null;
  orders: OrdersState | null;
  read: Read | null;
  won: string[];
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
  character: string | null;
  former_person: string | null;
  skipping: boolean;
}
/**
 * The table of the rematch, and who opened it: None for the host.
 */
export interface Again {
  id: string;
  by: string | null;
  sequel?: string | null;
}
export interface SequelState {
  key: string;
  title: string;
  help: string;
  generated: boolean;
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
 * An open request, as everyone sees it.
 */
export interface RequestState {
  id: number;
  kind: "host" | "seat" | "stand_in";
  seat: string;
  code: string;
  agreed: string[];
  waiting: string[];
  needs: number;
  ready_at: string | null;
  offered: boolean;
}
/**
 * What an undo would take back, for the seat's own eyes.
 */
export interface UndoState {
  label: string;
  reach: string;
  latest: boolean;
}
/**
 * For the seat's own eyes.
 */
export interface OrdersState {
  kinds: OrderState[];
  briefed: boolean;
  answered: Answered[];
}
export interface OrderState {
  kind: string;
  title: string;
  order: string;
  choices: OrderChoice[];
}
export interface OrderChoice {
  order: string;
  label: string;
}
/**
 * A question that was answered for a person, in the words that they would have read.
 */
export interface Answered {
  n: number;
  question: string;
  answer: string;
  by_bot: boolean;
}
/**
 * The last event, and the last of the answers made for them, that a person has seen.
 */
export interface Read {
  events: number;
  answers: number;
}
export interface Summary {
  id: string;
  game: string;
  title: string;
  match_title: string;
  pack: string;
  created: string;
  updated: string;
  begun: boolean;
  imported: boolean;
  when: string;
  seats: SeatState[];
  role: "host" | "seat" | "spectator";
  seat: string | null;
  asked: boolean;
  prompt: string;
  public_prompt: string;
  secrets: boolean;
  result: Result | null;
  again: Again | null;
  won: string[];
}
/**
 * A game's reference for one match. Each game has its own keys.
 */
export interface Guide {
  [k: string]: unknown;
}
/**
 * One thing that happened, as a seat may know it.
 */
export interface Event {
  data: {
    [k: string]: unknown;
  };
  kind: string;
  n: number;
  text: string;
}
export interface Invite {
  url: string;
  qr: string;
  sharing: boolean;
}
export interface Deleted {
  deleted: boolean;
}
/**
 * A game's answer on one of its topics. Each topic has its own keys.
 */
export interface LookupAnswer {
  [k: string]: unknown;
}
export interface SeatAdvice {
  question: number;
  aim: string;
  tips: Tip[];
  milestone: Milestone | null;
}
/**
 * `chance` is an estimate, good to about `margin` either way. None if nobody can win.
 */
export interface Tip {
  move: string;
  label: string;
  chance: number | null;
  margin: number | null;
  reason: string;
}
/**
 * After the best move, the chance of the goal in view. It rests far less on a script.
 */
export interface Milestone {
  aim: string;
  chance: number;
  margin: number;
}
export interface Review {
  seat: string;
  aim: string;
  last: number;
  moments: Moment[];
  turning_points: TurningPoint[];
}
/**
 * `chance` is an estimate, good to about `margin` either way. None if nobody can win.
 */
export interface Moment {
  position: number;
  events: number;
  text: string;
  chance: number | null;
  margin: number | null;
}
/**
 * From position `start` to `position`, the chance moved by more than its margins explain.
 *
 * Both figures have margins that are fit to show, and `text` is what caused the change, if known.
 */
export interface TurningPoint {
  start: number;
  position: number;
  before: number;
  after: number;
  text: string;
}
export interface Position {
  position: number;
  last: number;
  seat: string | null;
  view: View;
  result: Result | null;
  log_length: number;
  events: Event[];
}
/**
 * A table that plays on. `token` is for `seat`, if the caller has one there.
 */
export interface ContinuedTable {
  id: string;
  host_token: string;
  invite: string;
  seats: string[];
  seat: string | null;
  token: string | null;
}
export interface ConnectedSeats {
  connected: string[];
}
/**
 * A chat message. The room only counts them.
 */
export interface Line {
  n: number;
  seat: string;
  name: string;
  text: string;
  at: string;
}
export interface UploadCheck {
  game: string | null;
  name: string | null;
  players: number[];
  problems: string[];
  warnings: string[];
  summary: string[];
}
export interface Reference {
  keys: ReferenceTopic[];
  grammar: ReferenceTopic[];
}
export interface ReferenceTopic {
  title: string;
  about: string;
  terms: ReferenceTerm[];
}
/**
 * A key or a word. In `holds` and `meaning`, code stands between backticks.
 */
export interface ReferenceTerm {
  name: string;
  holds: string;
  required: boolean;
  meaning: string;
  example: string;
  reads: string;
  topic: string | null;
}
/**
 * `process` changes when the server restarts. With `shared`, it may be one of several.
 */
export interface JobList {
  process: string;
  shared: boolean;
  jobs: JobState[];
}
/**
 * `ahead` counts the jobs that a waiting one is behind. `draft` and `revision` are as sent.
 */
export interface JobState {
  id: string;
  kind: "generate" | "loopholes" | "print" | "simulate" | "tune";
  draft: string;
  revision: string;
  status: "cancelled" | "done" | "failed" | "running" | "waiting";
  ahead: number;
  progress: JobProgress;
  result: JobResult | null;
  problem: string | null;
}
/**
 * `fraction` is null while it cannot be known.
 */
export interface JobProgress {
  text: string;
  fraction: number | null;
}
/**
 * `report` names a file to show in a frame. `values` are a tuned pack's, by PATH.
 */
export interface JobResult {
  headline: string;
  findings: JobFinding[];
  notes: string[];
  files: JobFile[];
  report: string | null;
  values: {
    [k: string]: number | string;
  };
}
/**
 * `save` names the job's file that holds a game which shows it.
 */
export interface JobFinding {
  text: string;
  detail: string;
  save: string | null;
}
export interface JobFile {
  name: string;
  label: string;
}
/**
 * `name` and `pack`, which is YAML, are null until it is done.
 */
export interface Generation {
  code: string;
  players: number;
  status: "cancelled" | "done" | "failed" | "running" | "waiting";
  ahead: number;
  progress: JobProgress;
  name: string | null;
  pack: string | null;
}
/**
 * What one token has to do with a seal.
 */
export interface SealPart {
  id: number;
  role: "author" | "holder" | "player";
  name: string;
  agreed: boolean;
  one_is_enough: boolean;
}
export interface MadeRequest {
  id: number;
  token: string | null;
}
export interface RequestResult {
  outcome: ("granted" | "lapsed" | "refused" | "withdrawn") | null;
  by: string | null;
  host_token: string | null;
}
export interface HostRole {
  elected: boolean;
}
export interface KeptTables {
  tables: {
    [k: string]: Keys;
  };
  following: boolean;
  wins: string[];
}
/**
 * The tokens held for one table.
 */
export interface Keys {
  seats: {
    [k: string]: string;
  };
  host?: string | null;
  invite?: string | null;
  former?: string[];
  asking?: {
    [k: string]: string;
  };
  shared?: boolean | null;
  read?: number | null;
}
export interface NotificationState {
  available: boolean;
  seat: DestinationState | null;
  table: DestinationState | null;
}
/**
 * It never has the URL.
 */
export interface DestinationState {
  service: "discord" | "ntfy" | "slack";
  remind: number;
  problem: string | null;
  given_up: boolean;
}
/**
 * `own` names the entries that the files write or change. `undrawn` is why no `components`.
 */
export interface Preview {
  main: string | null;
  game: string | null;
  name: string | null;
  players: number[];
  problems: Remark[];
  warnings: Remark[];
  notes: Remark[];
  summary: string[];
  components: Components | null;
  undrawn: string;
  parts: string[];
  own: string[];
  numbers: TunableNumber[];
}
/**
 * `place` is its file and line in words. `line` is a spreadsheet's row.
 */
export interface Remark {
  text: string;
  place: string;
  file: string | null;
  line: number | null;
}
/**
 * All that it takes to play one pack at a real table.
 */
export interface Components {
  title: string;
  premise: string;
  look: Look;
  needs: string[];
  credit: string;
  rules: Sheet[];
  scenario: Sheet[];
  sheets: Sheet[];
  boards: Board[];
  maps: Map[];
  tokens: TokenSet[];
  decks: Deck[];
}
/**
 * A game's style. Both colours, as `#rrggbb`, are dark enough to read on white.
 */
export interface Look {
  ink: string;
  accent: string;
  lettering: "mono" | "sans" | "serif";
  pattern: "diamonds" | "grid" | "rain" | "rings";
}
/**
 * A page, or as many as it takes. A `secret` one is only for whoever runs the game.
 */
export interface Sheet {
  title: string;
  blocks: (Text | Heading | Items | Stats | Table | Tracks | Blanks)[];
  subtitle: string;
  copies: number;
  secret: boolean;
  columns: number;
}
/**
 * A paragraph, after a `label` in bold. A `story` is read aloud, and an `aside` is small.
 */
export interface Text {
  type: "text";
  text: string;
  label: string;
  style: "aside" | "plain" | "story";
  colour: ("blue" | "green" | "grey" | "orange" | "purple" | "red" | "white" | "yellow") | null;
}
export interface Heading {
  type: "heading";
  text: string;
}
/**
 * A list. `boxes` puts a box to tick before each item.
 */
export interface Items {
  type: "items";
  items: Text[];
  marker: "boxes" | "bullets" | "numbers";
}
export interface Stats {
  type: "stats";
  stats: Stat[];
}
/**
 * A number or a word that is read at a glance, under a small label.
 */
export interface Stat {
  label: string;
  value: string;
}
/**
 * An empty cell is room to write in.
 */
export interface Table {
  type: "table";
  header: string[];
  rows: string[][];
}
/**
 * Side by side: boxes to tick, dots to fill, clocks, or `spaces` that each hold a token.
 */
export interface Tracks {
  type: "tracks";
  tracks: Track[];
  shape: "boxes" | "clock" | "dots" | "spaces";
}
/**
 * `size` places to mark, of which `filled` start marked. `marks` are written in the first.
 */
export interface Track {
  label: string;
  size: number;
  filled: number;
  marks: string[];
  note: string;
}
/**
 * A line to write on for each label, side by side.
 */
export interface Blanks {
  type: "blanks";
  labels: string[];
}
/**
 * One row of up to four places for cards, with a few lines of reference under it.
 */
export interface Board {
  name: string;
  spaces: Space[];
  blocks: (Text | Heading | Items | Stats | Table | Tracks | Blanks)[];
  copies: number;
  picture: string;
}
export interface Space {
  label: string;
  text: string;
}
/**
 * A grid of one-inch squares, counted from 0 at the top left, where the square is A1.
 */
export interface Map {
  name: string;
  width: number;
  height: number;
  solid: [number, number][];
  edges: Edge[];
  marks: Mark[];
  legend: Text[];
}
/**
 * The top or the left side of the square at `x`, `y`, which may lie just off the map.
 */
export interface Edge {
  x: number;
  y: number;
  side: "left" | "top";
  kind: "door" | "wall";
  label: string;
}
export interface Mark {
  x: number;
  y: number;
  label: string;
  colour: ("blue" | "green" | "grey" | "orange" | "purple" | "red" | "white" | "yellow") | null;
}
export interface TokenSet {
  name: string;
  tokens: Token[];
  note: string;
  small: boolean;
}
/**
 * A piece that fits a square of a map.
 */
export interface Token {
  label: string;
  value: string;
  copies: number;
  colour: ("blue" | "green" | "grey" | "orange" | "purple" | "red" | "white" | "yellow") | null;
}
/**
 * Cards with one back, which shows only the deck's name and colour.
 */
export interface Deck {
  name: string;
  cards: Card[];
  colour: ("blue" | "green" | "grey" | "orange" | "purple" | "red" | "white" | "yellow") | null;
}
export interface Card {
  face: Face;
  copies: number;
  reverse: Face | null;
}
/**
 * One side of a poker-sized card.
 */
export interface Face {
  title: string;
  kind: string;
  stats: Stat[];
  text: Text[];
  flavour: string;
  footer: string;
  colour: ("blue" | "green" | "grey" | "orange" | "purple" | "red" | "white" | "yellow") | null;
  picture: string;
}
/**
 * `low` and `high` are a range to suggest. An `own` one is written in the uploaded files.
 */
export interface TunableNumber {
  path: string;
  label: string;
  within: string;
  value: string;
  low: string;
  high: string;
  own: boolean;
  is_default: boolean;
}
export interface TextFile {
  name: string;
  text: string;
}
export interface Refusal {
  detail: string;
}
/**
 * The keys that a state gains on the WebSocket.
 */
export interface Envelope {
  version: number;
  events: Event[];
  ack?: string | number | null;
  run?: string;
}
/**
 * A WebSocket message: who is connected, and the server's time.
 */
export interface Presence {
  connected: string[];
  now: string;
}
/**
 * A WebSocket message: why the request with this id was refused, or the socket is closing.
 */
export interface SocketRefusal {
  id: string | number | null;
  status: number;
  detail: string;
}
