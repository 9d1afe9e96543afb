// What the two modules of bindings/wasm take and return. Columns count from 0 on the left, rows from 0 at the
// bottom.

export type Player = 'x' | 'o';
export type Result = Player | 'draw' | null;
/** "human" or the name of a level. */
export type Players = Record<Player, string>;

export interface Rules {
  width: number;
  height: number;
  connect: number;
}

export interface Cell {
  column: number;
  row: number;
}

export interface Disc extends Cell {
  player: Player;
}

export interface Line {
  rules: Rules;
  columns: number[];
}

export interface Position extends Line {
  /** The columns as people write them. */
  moves: string;
  /** In the order of play. */
  discs: Disc[];
  to_move: Player;
  legal: number[];
  result: Result;
  winning_cells: Cell[];
}

export interface Game extends Line {
  players: Players;
  started: string;
  preset_moves: number;
  /** True if it was read from a board without moves. */
  made_up_order?: boolean;
}

/** A game as unchecked text, from a link or from storage. */
export interface GameFields extends Players {
  size: string;
  connect: string;
  moves: string;
}

export interface Session {
  position: Position;
  players: Players;
  can_undo: boolean;
  can_redo: boolean;
  request: { id: number; level: string } | null;
}

export interface Catalogue {
  levels: { name: string; description: string; uses_book: boolean; promises_exact: boolean }[];
  difficulties: string[];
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
  label: string;
  text: string;
}

export interface Reason {
  relation: 'makes' | 'stops' | 'allows' | 'misses' | 'gives_up';
  text: string;
  cells: Cell[];
  supporting_cells: Cell[];
  line: number[];
}

export interface Hint {
  cell: Cell;
  reason: Reason;
  text: string;
}

export interface MoveReview {
  ply: number;
  player: Player;
  cell: Cell;
  after: Value;
  columns: (Value | null)[];
  best: number[];
  verdict: 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
  is_error: boolean;
  reason: Reason;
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
  graph: number[];
  summary: string;
}

export interface Puzzle extends Line {
  goal: 'win' | 'draw';
  solution: number[];
  difficulty: string;
  text: string;
}

export interface PuzzleFeedback {
  status: 'wrong' | 'right' | 'solved';
  reply: number | null;
  reason: Reason;
  text: string;
}

export interface RulesOps {
  catalogue: { request: object; result: Catalogue };
  position: { request: Line; result: Position };
  read_fields: { request: GameFields; result: Game };
  /** The bytes are the text; a bare list of moves is read under the request's rules. */
  read_text: { request: Line; result: Game };
  write_game: { request: Game; result: string };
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
  move: Search<Line & { level: string; seed: number }, { column: number; exact: boolean }>;
  hint: Search<Line, Hint>;
  values: Search<Line, (Value | null)[], { column: number; value: Value }>;
  /** Reports each ply as it is done, last first. */
  review: Search<Line, Review, number>;
  review_move: Search<Line & { column: number }, MoveReview>;
  puzzle: Search<{ difficulty: string; seed: number }, Puzzle>;
  try_puzzle: Search<Line & { puzzle: Puzzle; column: number }, PuzzleFeedback>;
}

export interface ToWorker {
  op: string;
  request: object;
  bytes?: Uint8Array;
  /** A blob URL. The search stops once it has been revoked. */
  lifeline?: string;
}

export type FromWorker =
  | { kind: 'partial'; partial: unknown }
  | { kind: 'done'; result: unknown }
  | { kind: 'stopped' }
  /** After a crash the worker is of no more use. */
  | { kind: 'refused' | 'crashed'; message: string };
