// What the modules of bindings/wasm take and return. Columns count from 0 on the left, rows from 0 at the
// bottom.

import type { LiveOps } from '../live/protocol';
import type { Card, Choice, History, LearningOps, PuzzleFeedback } from './learning';

export type Player = 'x' | 'o';

export interface Result {
  /** Null for a draw. */
  winner: Player | null;
  cause: string;
}

/** Each seat is "human" or a level, and may have a name, which is somebody's text. */
export interface Players extends Record<Player, string> {
  x_name?: string;
  o_name?: string;
}

export interface Rules {
  width: number;
  height: number;
  connect: number;
  /** Absent for the standard game. */
  variant?: string;
}

/** Until the second person has taken a side, the first has the seat of x. */
export interface Opening {
  rule: string;
  taken: Player | null;
}

/** A variant, or a rule for the opening. */
export interface RuleChoice {
  name: string;
  title: string;
  description: string;
}

/** A move's number is its column if it drops a disc. game/moves.ts has the others. */
export interface PlayedMove extends Disc {
  move: number;
}

export interface Cell {
  column: number;
  row: number;
}

export interface Disc extends Cell {
  player: Player;
}

/** An empty cell that would complete a line for `player`. */
export interface Threat extends Disc {
  is_odd: boolean;
}

export interface Line {
  rules: Rules;
  columns: number[];
  /** How many of the first moves are only one order of play that reaches a board which came without its own. */
  made_up?: number;
}

export interface Position extends Line {
  /** The columns as people write them. */
  moves: string;
  /** What is on the board. */
  discs: Disc[];
  /** Each move, where its disc landed. */
  history: PlayedMove[];
  /** Empty for the standard game. */
  rules_text: string;
  has_pops: boolean;
  /** Explains an ending that the board does not; else empty. */
  ending_note: string;
  to_move: Player;
  legal: number[];
  result: Result | null;
  threats: Threat[];
  winning_cells: Cell[];
}

export interface Game extends Line {
  players: Players;
  started: string;
  preset_moves: number;
  /** Absent if it is free. */
  opening?: Opening;
  /** A result that the board does not show, such as a resignation. */
  ending?: Result;
  /** What its file held beyond this, which goes back into a download. */
  other_fields?: string;
}

export interface Reading {
  game: Game;
  /** What was assumed or left out; may be empty. */
  note: string;
  order_known: boolean;
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export type View =
  | 'play'
  | 'analyse'
  | 'review'
  | 'puzzles'
  | 'learn'
  | 'games'
  | 'live'
  | 'why'
  | 'openings'
  | 'editor'
  | 'progress';

/** The part of an address after "#". */
export interface Link<Linked = Line & Pick<Game, 'players' | 'opening'>> {
  view: View;
  game?: Linked;
  ply?: number;
  puzzle?: Choice;
  /** The editor's board. */
  cells?: string;
  /** The id of a live game. */
  live?: string;
}

export interface Session {
  position: Position;
  players: Players;
  opening: Opening;
  /** The seat that is to act. */
  actor: Player;
  awaits_side: boolean;
  can_undo: boolean;
  can_redo: boolean;
  request: { id: number; level: string } | null;
}

export interface Catalogue {
  levels: { name: string; description: string; uses_book: boolean; promises_exact: boolean }[];
  difficulties: string[];
  themes: { name: string; description: string }[];
  openings: { name: string; columns: number[] }[];
  variants: (RuleChoice & { rules: Rules; has_fixed_size: boolean })[];
  opening_rules: RuleChoice[];
  standard: Rules;
  sides: [least: number, most: number];
  connects: [least: number, most: number];
  max_file_bytes: number;
}

export interface Value {
  outcome: 'win' | 'draw' | 'loss';
  estimated: boolean;
  score: number | null;
  advantage: number;
  /** "win", or for an estimate "good?". */
  word: string;
  winner_moves: number | null;
  text: string;
}

export interface Teaching {
  text: string;
  /** A sentence for each term of art in the text. */
  definitions: string[];
}

export interface Plan extends Teaching {
  winner: Player;
  lead_up: number[];
  /** The rule that holds after the lead-up. */
  pairs: { played: Cell; answer: Cell }[];
  cells: Cell[];
  supporting_cells: Cell[];
}

export interface Explanation extends Teaching {
  plan: Plan | null;
}

/** A position on the way through a plan. A step is a move of the winner's, with any defence before it. */
export interface Walk {
  played: number[];
  /** Null once the game is won. */
  plan: Plan | null;
  /** How the winner answered the defence that led here. */
  answer: string;
  step: number;
  last_step: number;
  takes_defence: boolean;
}

export interface Reason extends Teaching {
  relation: 'makes' | 'stops' | 'allows' | 'misses' | 'gives_up';
  cells: Cell[];
  supporting_cells: Cell[];
  line: number[];
}

export interface Hint {
  column: number;
  cell: Cell;
  reason: Reason;
  text: string;
  /** The text in two parts: which move, and why. */
  advice: string;
  explanation: string;
  plan: Plan | null;
}

export interface MoveReview {
  ply: number;
  player: Player;
  column: number;
  cell: Cell;
  values: (Value | null)[];
  /** Those that keep an outcome that the move gave up, or else the best. */
  better: number[];
  verdict: 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
  is_error: boolean;
  /** How many discs ahead one must look to see an error. */
  depth: number | null;
  why: Reason;
  plan: Plan | null;
  /** Its reason is still without the plan, which `review_move` gives. */
  awaits_plan: boolean;
  estimated: boolean;
}

export interface SideReview {
  accuracy: number | null;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

export interface Review extends Record<Player, SideReview> {
  moves: MoveReview[];
  turning_point: number | null;
  /** The move to show first. */
  key_ply: number;
  graph: number[];
  summary: string;
  /** For the learner's progress: the errors as puzzles, and the accuracy. */
  error_events: string[];
  game_events: string[];
}

type FinishedGame = Pick<Game, 'rules' | 'players' | 'preset_moves'> & Pick<Result, 'winner'>;

export interface RulesOps extends LearningOps, LiveOps {
  catalogue: { request: object; result: Catalogue };
  position: { request: Line; result: Position };
  threats: { request: Line; result: Teaching };
  /** Why the move cannot be made; empty if it can. */
  objection: { request: Line & { column: number; opening?: Opening }; result: string };
  /** Null if the text has no link. The rules are for another site's. */
  read_link: { request: { text: string; rules: Rules }; result: Link<Game> | null };
  write_link: { request: Link; result: string };
  /** The bytes are the text; a bare list of moves is read under the request's rules. */
  read_text: {
    request: { rules: Rules; to_move?: string };
    result: Reading | { doubt: string; sides: string[] };
  };
  write_game: { request: Game; result: string };
  /** By level, the weakest first, without those that have no game that counts. */
  results: { request: { games: FinishedGame[] }; result: Record<string, Tally> };
  restart: { request: Game; result: Session };
  play: { request: { column: number }; result: Session };
  answer: { request: { id: number; column: number }; result: Session };
  undo: { request: object; result: Session };
  redo: { request: object; result: Session };
}

interface Search<Request, Answer, Partial = never> {
  request: Request;
  result: Answer;
  partial: Partial;
}

export interface SearchOps {
  /** The bytes are the book. */
  book: Search<object, true>;
  bench: Search<object, { nodes: number; seconds: number }>;
  move: Search<Line & { level: string; seed: number; opening?: Opening }, { column: number; exact: boolean }>;
  /** With `first_look`, whatever is not proved in a moment is estimated. */
  hint: Search<Line & { first_look?: boolean }, Hint>;
  /** Reports every move's value after a first look, and again as more is proved. */
  values: Search<Line, (Value | null)[], { column: number; value: Value }>;
  /** The verdicts, without plans. Reports each ply as it is done, last first, and then any drafts. */
  review: Search<Line & { you: Player | null; opening?: Opening; now: number }, Review, number | Review>;
  review_move: Search<Line & { column: number; first_look?: boolean }, MoveReview>;
  /** If there is a plan, follows it along `played`, which may end in a new defence, and then to any `step`. */
  explain: Search<Line & { played: number[]; step?: number }, { explanation: Explanation; walk?: Walk }>;
  deal: Search<History & { choice: Choice }, Card>;
  try_card: Search<Line & { card: Card; column: number }, PuzzleFeedback>;
  /** An HTML page. */
  worksheet: Search<Choice, string>;
}

export interface ToWorker {
  op: string;
  request: object;
  bytes?: Uint8Array;
  /** True if the page's module can serve it too. */
  needs_no_solver?: boolean;
  /** A blob URL. The search stops once it has been revoked. */
  lifeline?: string;
}

export type FromWorker =
  | { kind: 'partial'; partial: unknown }
  | { kind: 'done'; result: unknown }
  | { kind: 'stopped' }
  /** After a crash the worker is of no more use. */
  | { kind: 'refused' | 'crashed'; message: string };
