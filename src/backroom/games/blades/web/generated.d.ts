/** Generated from the Python types by `make types`. Do not edit. */

export type Sent = View | Guide | NotesFound | SessionRecap;

/**
 * `secrets` is for the GM alone.
 *
 * `suggested` is the asked seat's main button. If it is `routine`, no other answer is sensible.
 */
export interface View {
  edition: "quickstart" | "srd";
  gm: boolean;
  stage: string;
  stress_boxes: number;
  most_traumas: number;
  scores_ended: number;
  crew: Scoundrel[];
  clocks: Clock[];
  hired: boolean;
  setup: ("effect" | "position") | null;
  opening: string | null;
  locks: string[];
  bargains: Bargain[];
  attempt: Attempt | null;
  roll: Roll | null;
  thrown: Throw[];
  blow: Blow | null;
  price: number | null;
  score: Score | null;
  answers: Answer[];
  suggested: string | null;
  routine: boolean;
  secrets?: Secrets;
  characters: CharactersView | null;
  crew_sheet: CrewSheetView | null;
  job: JobView | null;
  downtime: DowntimeView | null;
  desk: DeskView | null;
  campaign: CampaignView | null;
}
/**
 * `sheet` is the file's content. Beside it is what follows from it.
 */
export interface Scoundrel {
  seat: string;
  sheet: Sheet;
  status: "active" | "away" | "dead" | "out" | "retired";
  pressed: boolean;
  actions: [string, number][];
  effects: [string, number][];
  attributes: {
    [k: string]: number;
  };
  harm: MarkedHarm[];
  healing: Dial | null;
}
/**
 * Ratings are by key, and one that is left out is 0. Its dicts are replaced, never changed.
 */
export interface Sheet {
  name: string;
  look: string | null;
  background: string | null;
  actions: {
    [k: string]: number;
  };
  effects: {
    [k: string]: number;
  };
  fine_items: string[];
  armor: number;
  armor_used: number;
  coin: number;
  stress: number;
  traumas: string[];
  harm: Harm[];
  healing: number;
  fate: "active" | "away" | "dead" | "retired";
  notes: string | null;
  format: number;
  alias: string | null;
  playbook: string | null;
  heritage: string | null;
  vice: string | null;
  purveyor: string | null;
  friends: string[];
  rivals: string[];
  abilities: Ability[];
  special_armor_used: boolean;
  stash: number;
  vice_met: boolean;
  stress_boxes: number | null;
  trauma_boxes: number | null;
  xp: Experience;
  advances: ("insight" | "playbook" | "prowess" | "resolve")[];
  dots_granted: string[];
  items: Item[];
  load: ("heavy" | "light" | "normal") | null;
  carried: Item[];
  away: Absence | null;
}
/**
 * Harm, or a lasting effect. It `hinders` the actions of one attribute, or else all.
 */
export interface Harm {
  name: string;
  level?: number;
  hinders?: ("insight" | "prowess" | "resolve") | null;
  recovery?: number;
}
/**
 * `text` is whatever its grants do not say. With a name alone, the pack may define it.
 */
export interface Ability {
  name: string;
  text?: string | null;
  grants?: Grant[];
}
/**
 * One thing that an ability gives. Each condition that is written must hold.
 *
 * The table checks every condition but `when`, which is for the player to judge.
 */
export interface Grant {
  gives:
    | "action-dot"
    | "activities"
    | "allied-claim"
    | "allies-as-turf"
    | "armor-avoid"
    | "armor-protect"
    | "armor-push"
    | "armor-reduce"
    | "best-action"
    | "cohort-activities"
    | "cohort-armor"
    | "cohort-scale"
    | "coin"
    | "dice"
    | "effect"
    | "feat"
    | "free-assists"
    | "half-tier-cost"
    | "harm-eased"
    | "healer"
    | "healing"
    | "heat"
    | "hidden-lair"
    | "income"
    | "lead-stress"
    | "load"
    | "mastery"
    | "parole"
    | "prison-load"
    | "prison-safety"
    | "project-ticks"
    | "quality"
    | "quiet-killing"
    | "quiet-rep"
    | "rep"
    | "result"
    | "ritual-stress"
    | "rituals"
    | "shared-sixes"
    | "stash"
    | "stress-boxes"
    | "tier-cost"
    | "training"
    | "trauma-boxes"
    | "turf"
    | "vault"
    | "wanted-as-turf"
    | "war-ready"
    | "workshop"
    | "xp-trigger";
  amount?: number;
  to?: (
    | "action"
    | "asset"
    | "cohort"
    | "craft"
    | "downtime"
    | "engagement"
    | "gather"
    | "incarceration"
    | "project"
    | "protect"
    | "recover"
    | "reduce-heat"
    | "resist"
    | "score"
    | "vice"
  )[];
  actions?: string[];
  attribute?: ("insight" | "prowess" | "resolve") | null;
  position?: ("controlled" | "desperate" | "risky") | null;
  plans?: ("assault" | "deception" | "occult" | "social" | "stealth" | "transport")[];
  track?: ("insight" | "playbook" | "prowess" | "resolve") | null;
  against?: ("complication" | "harm" | "opportunity" | "position" | "reduced")[];
  kinds?: string[];
  most_heat?: number | null;
  when?: string | null;
  stress?: number;
  resist_dice?: number;
}
/**
 * The marks on each XP track.
 */
export interface Experience {
  playbook?: number;
  insight?: number;
  prowess?: number;
  resolve?: number;
}
export interface Item {
  name: string;
  load?: number;
  fine?: boolean;
  armor?: number;
  kind?: string | null;
}
/**
 * Where a scoundrel is, and how many more scores they will miss.
 */
export interface Absence {
  why: "prison" | "vice";
  scores: number;
}
export interface MarkedHarm {
  name: string;
  level: number;
  text: string;
  clock: Dial | null;
}
export interface Dial {
  ticks: number;
  segments: number;
}
export interface Clock {
  ticks: number;
  segments: number;
  id: string;
  name: string;
  danger: boolean;
}
export interface Bargain {
  number: number;
  name: string;
  price: string;
}
export interface Attempt {
  seat: string;
  purpose: "act" | "gather" | "setup";
  action: string;
  goal: string;
  retry: boolean;
  clock: string | null;
  result: Outcome | null;
}
export interface Outcome {
  position: "controlled" | "desperate" | "risky";
  label: string;
  text: string;
}
/**
 * A roll that is being prepared. The keys from `group` on are an action roll's.
 */
export interface Roll {
  pool: [string, number][];
  dice: number;
  seat: string;
  kind: "action" | "effect" | "fortune" | "resist";
  shifts: [string, number][];
  helper: string | null;
  bargain: string | null;
  stress: number;
  helper_stress: number;
  costs: string[];
  odds: Odds[];
  group?: Follower[];
  position?: "controlled" | "desperate" | "risky";
  position_shifts?: [string, number][];
  danger?: Danger | null;
  success?: number;
  effect?: EffectAhead;
  level?: string;
  ticks?: number | null;
  level_shifts?: [string, number][];
  abilities?: string[];
}
/**
 * `chance` is for drawing, and `exact` is the fraction.
 */
export interface Odds {
  label: string;
  chance: number;
  exact: string;
  text: string;
}
/**
 * A scoundrel in a group action, or a `cohort` that `seat` leads.
 */
export interface Follower {
  pool: [string, number][];
  dice: number;
  seat: string;
  shifts: [string, number][];
  cohort: string | null;
}
export interface Danger {
  name: string;
  text: string;
}
/**
 * The quick-start effect roll that a success would bring, before anything is added.
 */
export interface EffectAhead {
  pool: [string, number][];
  dice: number;
  shifts: [string, number][];
  fixed: string | null;
}
export interface Throw {
  n: number;
  who: string;
  faces: number[];
  counting: number[];
  worse: boolean;
  result: number;
  label: string;
  shifts: [string, number][];
  kind: "action" | "cohort" | "effect" | "fortune" | "incarceration" | "quick" | "resistance";
}
/**
 * `if_trauma` says what the crew loses if escaping it puts its last scoundrel out.
 */
export interface Blow {
  name: string;
  text: string;
  seat: string;
  if_trauma: string | null;
  resistance?: Resistance;
}
/**
 * `odds` and `trauma` count the `costs` of the abilities that were chosen for it.
 */
export interface Resistance {
  pool: [string, number][];
  dice: number;
  odds: Odds[];
  trauma: number;
  costs: string[];
}
export interface Score {
  name: string;
  route: Passed[];
  hardened: boolean;
  obstacle: Obstacle | null;
  ways: Way[];
  ending: Ending | null;
}
export interface Passed {
  name: string;
  overcome: boolean;
}
/**
 * `setback` is what an earlier failure does here, and `failing` what one here would cost.
 */
export interface Obstacle {
  name: string;
  scene: string;
  clock: string;
  last_chance: boolean;
  setback: string | null;
  failing: string;
  approaches: Approach[];
  questions: Question[];
  rules: string[];
}
export interface Approach {
  number: number;
  name: string;
  action: string;
  prospects: {
    [k: string]: Prospect;
  };
  secret: boolean;
  locked: boolean;
  rules: string[];
}
/**
 * How an approach looks to one scoundrel, before any help.
 */
export interface Prospect {
  pool: [string, number][];
  dice: number;
  position: "controlled" | "desperate" | "risky" | "safe";
  success?: number;
  danger?: Danger | null;
  level?: string | null;
  effect?: EffectAhead | null;
}
export interface Question {
  number: number;
  name: string;
  action: string;
  prospects: {
    [k: string]: Prospect;
  };
  answer: string | null;
  level: string | null;
  rules: string[];
}
export interface Way {
  number: number;
  name: string;
  hint: string | null;
}
export interface Ending {
  name: string;
  text: string;
  won: boolean;
}
/**
 * A question that the GM must answer truly, and how fully.
 */
export interface Answer {
  n: number;
  who: string;
  action: string;
  question: string;
  text: string;
}
export interface Secrets {
  clocks: Clock[];
  notes: string;
  desk?: DeskSecrets;
}
export interface DeskSecrets {
  goals: GoalClock[];
  groups: {
    [k: string]: string;
  };
  roll: HiddenThrow | null;
  real_dice: boolean;
  written: string;
}
/**
 * A hidden clock from the pack that the GM has yet to touch.
 */
export interface GoalClock {
  id: string;
  name: string;
  segments: number;
  group: string;
}
export interface HiddenThrow {
  clock: string;
  faces: number[];
  text: string;
}
export interface CharactersView {
  careers: Career[];
  reserve: Reserve[];
  former: Former[];
  asked: Asked[];
}
/**
 * What follows from one sheet. `written` has only the abilities that the guide cannot word.
 */
export interface Career {
  seat: string;
  name: string;
  summary: string;
  stress_boxes: number;
  trauma_boxes: number;
  special_armor?: boolean;
  written?: AbilityWords[];
  triggers?: string[];
  burden?: Burden | null;
  advances?: number;
  fate?: string | null;
}
export interface AbilityWords {
  name: string;
  text: string;
}
/**
 * `barred` has the name of each item that cannot be declared now.
 */
export interface Burden {
  weight: number;
  limit: number;
  encumbered: boolean;
  barred: string[];
}
export interface Reserve {
  seat: string;
  number: number;
  name: string;
  playbook: string | null;
  stress: number;
  away: string | null;
}
/**
 * A scoundrel who has left the story for good.
 */
export interface Former {
  name: string;
  fate: string;
}
/**
 * The end-of-session questions that a seat has yet to answer, and its XP to place.
 */
export interface Asked {
  seat: string;
  questions: string[];
  xp: number;
}
export interface CrewSheetView {
  sheet: CrewSheet | null;
  question: CrewQuestion | null;
}
/**
 * `tier` and `hold` are as they count now. `notices` say what needs the table's attention.
 */
export interface CrewSheet {
  name: string;
  type: string;
  reputation: string;
  lair: string;
  hunting_grounds: string;
  operation: string;
  contact: string;
  trigger: string;
  tier: number;
  hold: "strong" | "weak";
  rep: number;
  turf: number;
  rep_needed: number;
  developing: string;
  heat: number;
  wanted: number;
  sentence: string;
  coin: number;
  coin_limit: number;
  xp: number;
  abilities: CrewEntry[];
  upgrades: CrewEntry[];
  claims: CrewEntry[];
  added_claims: MapClaim[];
  on_a_path: string[];
  prison_claims: CrewEntry[];
  cohorts: CohortView[];
  lair_lost: boolean;
  notices: string[];
}
/**
 * An ability, upgrade or claim. The guide has the `text` of one that the pack defines.
 *
 * A part-paid upgrade has `marked` of its `boxes`.
 */
export interface CrewEntry {
  name: string;
  text?: string | null;
  times?: number;
  marked?: number;
  boxes?: number;
}
/**
 * `after` names the claims that a path joins it to, or with none the center.
 */
export interface MapClaim {
  name: string;
  text: string;
  after: string[];
  turf: boolean;
}
export interface CohortView {
  name: string;
  kind: "expert" | "gang";
  types: string[];
  edges: string[];
  flaws: string[];
  quality: number;
  scale: number;
  people: string;
  harm: number;
  condition: string;
}
/**
 * What goes with the listed moves. `part` is which step of the crew's making it is, from 1.
 */
export interface CrewQuestion {
  options: [string, string, string][];
  part: number | null;
  rolls: CrewRoll[];
  review: CrewXpQuestion[];
}
/**
 * The roll that a move would make.
 */
export interface CrewRoll {
  move: string;
  pool: [string, number][];
  dice: number;
  note: string;
  odds: Odds[];
}
/**
 * `counted` is what the session's scores alone would earn.
 */
export interface CrewXpQuestion {
  text: string;
  counted: number;
  answer: number | null;
}
/**
 * With `downtime`, a score leads to payoff, heat and the rest.
 */
export interface JobView {
  phase:
    | "activities"
    | "engagement"
    | "entanglement"
    | "factions"
    | "free"
    | "heat"
    | "payoff"
    | "plan"
    | "score";
  downtime: boolean;
  score?: JobScore | null;
  thrown?: JobThrow | null;
  plans?: JobPlan[] | null;
  roll?: JobRoll | null;
  bill?: JobBill | null;
  trouble?: JobTrouble | null;
  session_due?: boolean;
}
/**
 * `position` is the engagement roll's, while it holds.
 */
export interface JobScore {
  goal: string;
  target: string | null;
  tier: number;
  claim: string | null;
  plan: ("assault" | "deception" | "occult" | "social" | "stealth" | "transport") | null;
  detail: string;
  position: ("controlled" | "desperate" | "risky") | null;
}
/**
 * Dice that are thrown before or after a score.
 */
export interface JobThrow {
  n: number;
  who: string;
  faces: number[];
  counting: number[];
  worse: boolean;
  result: number;
  label: string;
  shifts: [string, number][];
  kind: string;
}
/**
 * `dice` and `desperate` are those of the engagement roll, as far as they are known.
 */
export interface JobPlan {
  key: "assault" | "deception" | "occult" | "social" | "stealth" | "transport";
  text: string;
  dice: number;
  desperate: number;
}
export interface JobRoll {
  pool: [string, number][];
  dice: number;
  shifts: [string, number][];
  odds: Odds[];
}
/**
 * The payoff or the heat, before it is marked.
 */
export interface JobBill {
  sums: JobSum[];
  statuses: JobStatus[];
  notes: string[];
}
/**
 * `after` says what it makes of the crew's sheet.
 */
export interface JobSum {
  name: string;
  parts: [string, number][];
  total: number;
  after: string;
}
export interface JobStatus {
  key: string;
  name: string;
  before: number;
  after: number;
}
export interface JobTrouble {
  name: string;
  text: string;
  ways: {
    [k: string]: JobWay[];
  };
}
/**
 * Its move is listed only if it can be paid for.
 */
export interface JobWay {
  move: string;
  name: string;
  price: string;
  odds: Odds[];
}
/**
 * `scoundrels` are those who take activities, while that is the question.
 */
export interface DowntimeView {
  scoundrels: ScoundrelDowntime[];
  single: boolean;
  heat: number;
  rep: number;
  coin: number;
  projects: ProjectView[];
  assets: {
    [k: string]: Asset;
  };
  designs: {
    [k: string]: Design;
  };
  rituals: {
    [k: string]: Ritual;
  };
}
export interface ScoundrelDowntime {
  seat: string;
  name: string;
  left: number;
  taken: number;
  affordable: boolean;
  done: boolean;
  craving: number;
  latest: ActivityDone[];
  options: ActivityOption[];
  activity: ActivityUnderWay | null;
}
export interface ActivityDone {
  title: string;
  outcome: string;
  faces: number[];
}
/**
 * An activity that a listed move begins.
 */
export interface ActivityOption {
  move: string;
  kind: string;
  title: string;
  prospect: string;
  price: string;
}
export interface ActivityUnderWay {
  kind: string;
  title: string;
  stage: string;
  pool: [string, number][];
  dice: number;
  shifts: [string, number][];
  faces: number[];
  outcomes: Odds[];
  chance: string;
  bonuses: ActivityBonus[];
  action: string | null;
  payment: string;
  minimum: number | null;
}
export interface ActivityBonus {
  key: string;
  label: string;
  on: boolean;
  then: string;
}
export interface ProjectView {
  id: string;
  name: string;
  owner: string;
  ticks: number;
  segments: number;
  clock: number;
  clocks: number;
}
/**
 * Something acquired, crafted or primed. An `edge` adds a die to the next engagement roll.
 */
export interface Asset {
  name: string;
  kind?: "cohort" | "edge" | "healer" | "item" | "ritual" | "service" | "vehicle";
  quality?: number;
  lasts?: "kept" | "score" | "standby";
  uses?: number;
  drawbacks?: ("complex" | "conspicuous" | "consumable" | "rare" | "unreliable" | "volatile")[];
  noticed?: boolean;
}
/**
 * A formula or a plan, with the answers to its questions.
 */
export interface Design {
  name: string;
  craft?: "alchemical" | "arcane" | "mundane" | "spark-craft";
  does?: string;
  obscure?: string;
  minimum?: number;
  drawbacks?: ("complex" | "conspicuous" | "consumable" | "rare" | "unreliable" | "volatile")[];
  stages?: number;
  uses?: number;
  known_by?: string[];
}
export interface Ritual {
  name: string;
  does?: string;
  price?: string;
  belief?: string;
  stress?: number;
  stages?: number;
  dangerous?: boolean;
  uncertain?: boolean;
  primed?: boolean;
  known_by?: string[];
}
/**
 * `factions` has those that differ from the guide's. `groups` is by the id of a clock.
 *
 * A lookup's answer stands until `written` changes.
 */
export interface DeskView {
  name: string;
  session: number;
  factions: FactionNow[];
  removed: string[];
  war: string | null;
  groups: {
    [k: string]: string;
  };
  written: number;
}
/**
 * `tier` and `hold` count a war's cost. `progress` is on its goal, where there is no GM.
 */
export interface FactionNow {
  key: string;
  name: string;
  tier: number;
  hold: "strong" | "weak";
  peace_tier: number;
  peace_hold: "strong" | "weak";
  status: number;
  feuding: boolean;
  progress: number;
}
/**
 * `at` is the place in the guide's `scores` of the one in play, or last played.
 *
 * `order` has that place for each score of the campaign, or None for one that is yet to be chosen.
 */
export interface CampaignView {
  at: number | null;
  order: (number | null)[];
  results: ScoreResult[];
  why: string;
  standing: string;
  finale: CampaignEnding | null;
}
export interface ScoreResult {
  ending: string;
  won: boolean;
}
export interface CampaignEnding {
  name: string;
  text: string;
  fates: Fate[];
}
export interface Fate {
  name: string;
  text: string;
}
export interface Guide {
  name: string;
  premise: string | null;
  how_to_play: string[];
  actions: Rating[];
  effects: Rating[];
  backgrounds: string[];
  characters: ReadyMade[];
  outcomes: {
    [k: string]: [string, string][];
  };
  terms: {
    [k: string]: string;
  };
  creation: CharactersGuide | null;
  crew_sheet: CrewSheetGuide | null;
  job: JobGuide | null;
  downtime: DowntimeGuide | null;
  desk: DeskGuide | null;
  campaign: CampaignGuide | null;
}
/**
 * An action, or with no `attribute` an effect.
 */
export interface Rating {
  key: string;
  name: string;
  text: string;
  attribute?: "insight" | "prowess" | "resolve";
}
export interface ReadyMade {
  key: string;
  sheet: Sheet;
}
export interface CharactersGuide {
  playbooks: PlaybookGuide[];
  heritages: string[];
  vices: string[];
  items: Item[];
  coin: Item;
  triggers: string[];
  tracks: {
    [k: string]: number;
  };
  loads: {
    [k: string]: string;
  };
  lifestyles: Lifestyle[];
  retirements: [number, string][];
  purse: number;
  most_stash: number;
  most_at_first: number;
}
export interface PlaybookGuide {
  name: string;
  text: string;
  trigger: string;
  actions: {
    [k: string]: number;
  };
  abilities: AbilityWords[];
  friends: string[];
  items: Item[];
}
/**
 * From the least stash that keeps it. `odds` are its fortune roll's, as label and fraction.
 */
export interface Lifestyle {
  stash: number;
  name: string;
  odds: [string, number, string][];
}
export interface CrewSheetGuide {
  types: CrewTypeGuide[];
  prison: MapClaim[];
  texts: {
    [k: string]: string;
  };
  catalog: {
    [k: string]: string[];
  };
  parts: string[];
  answers: string[];
  conditions: string[];
  tiers: string[];
  most_heat: number;
  most_wanted: number;
  xp_track: number;
}
export interface CrewTypeGuide {
  name: string;
  text: string;
  claims: MapClaim[];
}
export interface JobGuide {
  [k: string]: unknown;
}
export interface DowntimeGuide {
  actions: string[];
  magnitude: {
    [k: string]: string[];
  };
}
/**
 * `rolls` is by the size of the pool.
 */
export interface DeskGuide {
  factions: FactionEntry[];
  districts: District[];
  statuses: StatusLevel[];
  tiers: string[];
  rolls: ProgressRoll[];
}
/**
 * A GM's table is not told of goals here: they are hidden clocks.
 */
export interface FactionEntry {
  start: FactionNow;
  text: string;
  district: string | null;
  enemies: string[];
  goal: string | null;
  segments: number | null;
}
export interface District {
  name: string;
  text: string;
}
export interface StatusLevel {
  status: number;
  name: string;
  text: string;
}
/**
 * `fills[n]` is the chance to fill a clock that has n + 1 segments left.
 */
export interface ProgressRoll {
  odds: ProgressOdds[];
  fills: number[];
}
export interface ProgressOdds {
  label: string;
  ticks: number;
  chance: number;
  exact: string;
}
export interface CampaignGuide {
  scores: ScoreOffer[];
  must_win: number;
}
export interface ScoreOffer {
  name: string;
  premise: string;
  pitch: string;
}
/**
 * One page of the `total` that match.
 */
export interface NotesFound {
  notes: NoteFound[];
  total: number;
}
/**
 * `seat` wrote it last. One with no `version` is the GM's pad, which has a box of its own.
 */
export interface NoteFound {
  id: string;
  kind: string;
  title: string;
  text: string;
  secret: boolean;
  seat: string;
  version: string | null;
}
/**
 * `words` are added by hand, and `version` names them. `story` is sent only if asked for.
 */
export interface SessionRecap {
  number: number;
  over: boolean;
  lines: string[];
  words: string;
  version: string;
  story: string[];
}
