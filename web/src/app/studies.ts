import { computed, signal } from '@preact/signals';
import { Analysis, type AnalysisState } from '../analyse/analysis';
import type { Game, Line, Players, View } from '../engine/protocol';
import { players_of, same_line, same_players, starts_with } from '../game/lines';
import { lone_human } from '../game/words';
import type { Play } from '../play/play';
import { GameReview } from '../review/game_review';
import type { Context } from './context';

type Board = 'play' | 'analyse' | 'review';

export interface StudiesState {
  analysis: AnalysisState;
  review: { line: Line; players: Players; ply?: number };
  recent: Board[];
}

/**
 * Analyse and Review, and how a game passes to them. Each keeps what it shows until the user comes to it from
 * a board that has changed since.
 */
export class Studies {
  readonly analysis: Analysis;
  readonly review: GameReview;
  /** The boards, the last one whose moves changed first. */
  private readonly recent = signal<Board[]>([]);

  constructor(
    private readonly context: Context,
    private readonly play: Play,
  ) {
    this.analysis = new Analysis(context);
    this.review = new GameReview(context);
    for (const board of ['review', 'analyse', 'play'] as const) {
      const moves = computed(() => {
        const { rules, columns } = this.game_on(board);
        return JSON.stringify([rules, columns]);
      });
      moves.subscribe(() => this.touch(board));
    }
  }

  get state(): StudiesState {
    const { line, seats, chosen_ply } = this.review;
    const review = { line: line.value, players: seats.value, ply: chosen_ply.value };
    return { analysis: this.analysis.state, review, recent: this.recent.value };
  }

  /** Not for use in a batch, after which the changes of moves would reorder the boards. */
  restore({ analysis, review, recent }: StudiesState) {
    this.analysis.restore(analysis);
    this.load_review(review.line, review.players, review.ply);
    this.recent.value = recent;
  }

  touch(board: Board) {
    this.recent.value = [board, ...this.recent.peek().filter((other) => other !== board)];
  }

  load_review(line: Line, seats: Players, ply?: number) {
    const players = players_of(seats);
    // The person in a link is "you" only if some of those moves were played in a game of this browser's.
    const is_own = (game: Game) =>
      same_players(game.players, players) &&
      starts_with(game, line) &&
      game.preset_moves < game.columns.length;
    const own = this.context.archive.games.value.find(is_own);
    this.review.load(line, { ...players, you: (own && lone_human(players)) ?? null }, ply, own?.opening);
  }

  /** Takes the game along from one view to the next, if it is newer than what the next one has. */
  pass(from: View, to: View) {
    if (to !== 'analyse' && to !== 'review') return;
    const source = from === 'analyse' || from === 'review' ? from : 'play';
    const game = this.game_on(source);
    const shown = this.game_on(to);
    const is_newer = this.recent.value.indexOf(source) < this.recent.value.indexOf(to);
    const wanted = is_newer || shown.columns.length === 0;
    if (to === 'review') {
      const fallback = shown.columns.length === 0 ? this.game_on('play') : undefined;
      const taken = wanted && game.columns.length > 0 ? game : fallback;
      if (taken && !(source === 'analyse' && same_line(taken, shown))) this.load_review(taken, taken.players);
    } else if (source === 'review' && game.columns.length > 0 && (wanted || same_line(game, shown))) {
      this.replace_analysis(game, this.review.ply.value);
    } else if (source === 'play' ? is_newer : shown.columns.length === 0) {
      this.replace_analysis(this.game_on('play'));
    }
  }

  /** Moves that the user typed or pasted are nowhere else, so there is a way back to them. */
  private replace_analysis(game: Line & { players: Players }, ply?: number) {
    const { analysis } = this;
    const before = analysis.state;
    analysis.load(game, game.players, ply);
    const elsewhere = [game, this.review.line.value, ...this.context.archive.games.value];
    if (before.line.columns.length === 0 || elsewhere.some((other) => starts_with(other, before.line)))
      return;
    const run = () => {
      analysis.restore(before);
      analysis.resume();
    };
    const text = 'Your game has taken the place of the line that you were analysing.';
    this.context.messages.notify({ topic: 'input', text, action: { label: 'Back to that line', run } });
  }

  private game_on(board: Board): Line & { players: Players } {
    if (board === 'play') return this.play.game;
    if (board === 'analyse') return { ...this.analysis.line.value, players: this.analysis.players };
    return { ...this.review.line.value, players: this.review.seats.value };
  }
}
