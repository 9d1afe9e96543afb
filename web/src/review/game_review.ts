import { computed, signal, type Signal } from '@preact/signals';
import type { Context, Refused } from '../app/context';
import type { Line, MoveReview, Opening, Review } from '../engine/protocol';
import { branch_of, clamp_ply, line_of, same_line } from '../game/lines';
import { move_phrase } from '../game/moves';
import { capitalised, counted, side_name, TWO_PEOPLE, type Seats } from '../game/words';

export const verdict_name = (move: MoveReview) =>
  capitalised(move.verdict) + (move.estimated ? ' (estimate)' : '');

export const move_title = (move: MoveReview) =>
  `Move ${move.ply}: ${side_name(move.player)} ${move_phrase(move.column)}`;

export const depth_words = ({ depth }: MoveReview) =>
  depth === null ? '' : `Shows within ${counted(depth, 'disc')}`;

const move_in_words = (move: MoveReview) => `${move_title(move)}. ${verdict_name(move)}. ${move.why.text}`;

/** "Try that move again": before the try, while it is judged, and after. */
type Retry = { column?: number; verdict?: MoveReview };

/** The coach's review of one game, and the move of it that is on show. */
export class GameReview {
  readonly line: Signal<Line>;
  readonly seats = signal(TWO_PEOPLE);
  readonly review = signal<Review | null>(null);
  /** True while the review is a draft, whose estimates may yet give way to proofs. */
  readonly is_draft = signal(false);
  readonly moves_done = signal(0);
  /** Undefined until one is chosen: the review then opens on the move that mattered most. */
  readonly chosen_ply = signal<number | undefined>(undefined);
  readonly retry = signal<Retry | null>(null);
  readonly ply = computed(
    () => this.chosen_ply.value ?? this.review.value?.key_ply ?? this.line.value.columns.length,
  );
  readonly move = computed(() => this.review.value?.moves[this.ply.value - 1]);
  readonly position = computed(() => {
    const retry = this.retry.value;
    const more = retry?.column === undefined ? [] : [retry.column];
    return this.context.library.position(this.line.value, this.ply.value - (retry ? 1 : 0), more);
  });

  /** The game's, whose discs are nobody's errors. */
  private opening?: Opening;

  constructor(private readonly context: Context) {
    this.line = signal({ rules: context.library.catalogue.standard, columns: [] });
  }

  /** Throws Refusal before it changes anything. */
  load(line: Line, seats: Seats, ply?: number, opening?: Opening) {
    this.context.library.position(line);
    if (!same_line(line, this.line.value) || seats.you !== this.seats.value.you) this.review.value = null;
    this.line.value = line_of(line);
    this.seats.value = seats;
    this.opening = opening;
    this.retry.value = null;
    this.chosen_ply.value = ply === undefined ? undefined : clamp_ply(line, ply);
  }

  /** Forgets a review that had to estimate, so that `resume` makes it afresh. */
  forget_estimates() {
    if (!this.review.value?.moves.some((move) => move.estimated)) return;
    this.review.value = this.retry.value = null;
  }

  resume() {
    const line = this.line.value;
    this.context.cancel_task();
    if (line.columns.length === 0) return;
    this.context.start_task(async (signal) => {
      if (!this.review.value || this.is_draft.value) await this.find_verdicts(line, signal);
      await this.find_plans(line, signal);
    });
  }

  private async find_verdicts(line: Line, signal: AbortSignal) {
    this.moves_done.value = 0;
    await this.context.wait_for_book(line.rules);
    const on_partial = (found: number | Review) => {
      if (typeof found === 'number') this.moves_done.value += 1;
      else this.show(found, true);
    };
    const request = { ...line, you: this.seats.value.you, opening: this.opening, now: Date.now() };
    const review = await this.context.searcher.run('review', request, { signal, on_partial });
    if (!line.made_up) this.context.progress.add_game(review.game_events);
    this.show(review, false);
  }

  /** A later draft leaves the reader on the same move. */
  private show(review: Review, is_draft: boolean) {
    const earlier = this.review.value;
    if (earlier) this.chosen_ply.value = this.ply.value;
    this.review.value = review;
    this.is_draft.value = is_draft;
    if (!earlier || (!is_draft && review.summary !== earlier.summary))
      this.context.messages.announce(review.summary);
  }

  /** The move on show goes first. */
  private async find_plans(line: Line, signal: AbortSignal) {
    for (let review = this.review.value; review; this.review.value = review) {
      const shown = this.move.value;
      const move = shown?.awaits_plan ? shown : review.moves.findLast((each) => each.awaits_plan);
      if (!move) return;
      const request = { ...branch_of(line, move.ply - 1), column: move.column };
      const { why, plan, verdict } = await this.context.searcher.run('review_move', request, { signal });
      // A move searched alone may fall short of the proof that the whole game gave.
      const whole = { ...move, ...(verdict === move.verdict && { why, plan }), awaits_plan: false };
      review = { ...review, moves: review.moves.map((each) => (each === move ? whole : each)) };
    }
  }

  go_to(ply: number) {
    if (this.retry.value) this.resume();
    this.retry.value = null;
    this.chosen_ply.value = clamp_ply(this.line.value, ply);
    const move = this.move.value;
    if (this.review.value) this.context.messages.announce(move ? move_in_words(move) : 'The board is empty.');
  }

  start_retry() {
    const move = this.move.value;
    if (!move) return;
    this.context.cancel_task();
    this.retry.value = {};
    this.context.messages.announce(
      `Move ${move.ply} is taken back. Choose a column for ${side_name(move.player)}.`,
    );
  }

  /** Tries another column in place of the move on show. */
  drop(column: number): Refused {
    if (!this.retry.value) return this.context.refuse_move('Press Try again to play another move here.');
    const before = this.context.library.position(this.line.value, this.ply.value - 1);
    const refused = this.context.check_move(before, column);
    if (refused) return refused;
    this.retry.value = { column };
    this.context.start_task(async (signal) => {
      for (const first_look of [true, false]) {
        const request = { ...line_of(before), column, first_look };
        const verdict = await this.context.searcher.run('review_move', request, { signal });
        const earlier = this.retry.value?.verdict;
        this.retry.value = { column, verdict };
        if (!earlier || move_in_words(earlier) !== move_in_words(verdict))
          this.context.messages.announce(move_in_words(verdict));
      }
    });
    return undefined;
  }
}
