import { signal, type Signal } from '@preact/signals';
import { Refusal } from '../engine/module';
import type { Position, Puzzle, PuzzleFeedback } from '../engine/protocol';
import { pause, random_seed, type Context } from './context';
import { line_of } from './lines';
import { coach_words, move_words } from './words';

const REPLY_DELAY_MS = 550;
const MOST_REMEMBERED = 200;

export interface Attempt {
  puzzle: Puzzle;
  stage: 'asking' | 'checking' | 'wrong' | 'solved' | 'revealed';
  /** The puzzle's position with the right moves and their replies. */
  reached: Position;
  /** That, with the move being tried. */
  shown: Position;
  feedback?: PuzzleFeedback;
}

/** Puzzles of one difficulty after another, and the streak of those solved without a slip. */
export class Puzzles {
  /** The same difficulty and seed always give the same puzzle. */
  readonly choice: Signal<{ difficulty: string; seed: number }>;
  readonly attempt = signal<Attempt | null>(null);

  constructor(private readonly context: Context) {
    const { difficulty } = context.settings.value;
    const known = context.library.catalogue.difficulties.includes(difficulty);
    this.choice = signal({ difficulty: known ? difficulty : 'easy', seed: random_seed() });
  }

  /** Throws Refusal for an unknown difficulty. */
  load(choice: { difficulty: string; seed: number }) {
    const { difficulties } = this.context.library.catalogue;
    if (!difficulties.includes(choice.difficulty))
      throw new Refusal(`a puzzle's difficulty is one of ${difficulties.join(', ')}`);
    if (choice.difficulty === this.choice.value.difficulty && choice.seed === this.choice.value.seed) return;
    this.choice.value = choice;
    this.attempt.value = null;
  }

  next(difficulty = this.choice.value.difficulty) {
    this.context.settings.update((settings) => ({ ...settings, difficulty }));
    this.load({ difficulty, seed: random_seed() });
    this.resume();
  }

  resume() {
    this.context.cancel_task();
    if (this.attempt.value?.stage === 'checking') this.try_again();
    if (this.attempt.value) return;
    this.context.start_task(async (signal) => {
      const puzzle = await this.context.searcher.run('puzzle', this.choice.value, { signal });
      const reached = this.context.library.position(puzzle);
      this.attempt.value = { puzzle, stage: 'asking', reached, shown: reached };
      this.context.messages.announce(coach_words(puzzle.text));
    });
  }

  get takes_moves(): boolean {
    const stage = this.attempt.value?.stage;
    return stage === 'asking' || stage === 'wrong';
  }

  drop(column: number) {
    const { library, messages, searcher } = this.context;
    if (!this.attempt.value || !this.takes_moves) return;
    const { puzzle, reached } = this.attempt.value;
    if (!this.context.accepts(reached, column)) return;
    const shown = library.position(reached, undefined, [column]);
    this.attempt.value = { puzzle, stage: 'checking', reached, shown };
    this.context.start_task(async (signal) => {
      const landed = pause(REPLY_DELAY_MS);
      const feedback = await searcher.run('try_puzzle', { ...line_of(reached), puzzle, column }, { signal });
      if (feedback.status !== 'right') {
        this.attempt.value = { puzzle, stage: feedback.status, reached, shown, feedback };
        this.score(feedback.status === 'solved');
        messages.announce(coach_words(feedback.text));
        return;
      }
      await landed;
      signal.throwIfAborted();
      const next = library.position(shown, undefined, feedback.reply === null ? [] : [feedback.reply]);
      this.attempt.value = { puzzle, stage: 'asking', reached: next, shown: next, feedback };
      const reply = next.discs.slice(shown.discs.length).map((disc) => move_words(disc));
      messages.announce([coach_words(feedback.text), ...reply, 'Your move.'].join(' '));
    });
  }

  try_again() {
    if (!this.attempt.value) return;
    const { puzzle, reached } = this.attempt.value;
    this.attempt.value = { puzzle, stage: 'asking', reached, shown: reached };
    this.context.messages.announce(coach_words(puzzle.text));
  }

  reveal() {
    if (!this.attempt.value) return;
    const { puzzle } = this.attempt.value;
    const reached = this.context.library.position(puzzle);
    this.context.cancel_task();
    this.attempt.value = { puzzle, stage: 'revealed', reached, shown: reached };
    this.score(false);
    this.context.messages.announce(solution_words(puzzle));
  }

  /** Only the first result of a puzzle counts. */
  private score(solved: boolean) {
    const { seed } = this.choice.value;
    this.context.settings.update((settings) => {
      if (settings.scored.includes(seed)) return settings;
      const streak = solved ? settings.streak + 1 : 0;
      const scored = [seed, ...settings.scored].slice(0, MOST_REMEMBERED);
      return { ...settings, streak, best_streak: Math.max(streak, settings.best_streak), scored };
    });
  }
}

export function solution_words({ solution }: Puzzle): string {
  const [first, ...rest] = solution.map((column) => column + 1);
  return `The move is column ${first ?? ''}.${rest.length > 0 ? ` Best play goes on ${rest.join(', ')}.` : ''}`;
}
