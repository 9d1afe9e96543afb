import { signal, type Signal } from '@preact/signals';
import { pause, random_seed, type Context, type Refused } from '../app/context';
import { play_sound } from '../board/sounds';
import type { Card, Choice, Puzzle, PuzzleAttempt, PuzzleFeedback } from '../engine/learning';
import { Refusal } from '../engine/module';
import { line_of } from '../game/lines';
import { move_words } from '../game/words';
import { download } from '../storage/download';

const REPLY_DELAY_MS = 550;
const MOST_REMEMBERED = 200;

export interface Attempt extends PuzzleAttempt {
  card: Card;
  /** On the last move, until the next is tried. */
  feedback?: PuzzleFeedback;
}

const is_plain = ({ activity }: Choice) => activity === undefined || activity === 'puzzles';

/** The rest belong to Learn. */
export const is_puzzle = (choice: Choice) => is_plain(choice) || choice.activity === 'rated';

/** With its fields in one order, and without those that say nothing. */
function tidy({ activity, difficulty, theme, lesson, step, side, line, seed }: Choice): Choice {
  const fields = {
    activity: is_plain({ activity }) ? undefined : activity,
    difficulty,
    theme,
    lesson,
    step,
    side,
    line,
    seed,
  };
  return JSON.parse(JSON.stringify(fields)) as Choice;
}

/** Puzzles, lessons and drills, one card after another. Their flow is the library's; this adds the searches and the keeping. */
export class Puzzles {
  readonly choice: Signal<Choice>;
  readonly attempt = signal<Attempt | null>(null);
  /** How much of the line of a card to look at has been played. */
  readonly shown_plies = signal(0);
  readonly printing = signal(false);

  constructor(private readonly context: Context) {
    this.choice = signal(tidy(this.usual_choice));
  }

  /** What the Puzzles tab opens on. */
  get usual_choice(): Choice {
    const { by_difficulty } = this.context.settings.value;
    return {
      seed: random_seed(),
      ...(by_difficulty ? { difficulty: this.last_difficulty } : { activity: 'rated' }),
    };
  }

  /** What is not chosen is the last difficulty, and any seed. Throws Refusal before it changes anything. */
  load(wanted: Choice) {
    const { library } = this.context;
    const { difficulties } = library.catalogue;
    const {
      difficulty = is_plain(wanted) && !wanted.theme ? this.last_difficulty : undefined,
      seed = random_seed(),
    } = wanted;
    if (difficulty !== undefined && !difficulties.includes(difficulty))
      throw new Refusal(`a puzzle's difficulty is one of ${difficulties.join(', ')}`);
    const choice = tidy({ ...wanted, difficulty, seed });
    library.call('check_choice', choice);
    if (JSON.stringify(choice) === JSON.stringify(this.choice.value)) return;
    this.choice.value = choice;
    this.attempt.value = null;
  }

  resume() {
    const { library, messages, progress, searcher } = this.context;
    const choice = this.choice.value;
    this.context.cancel_task();
    if (this.attempt.value?.stage === 'judging') this.try_again();
    if (this.attempt.value) return;
    this.context.start_task(async (signal) => {
      if (!is_plain(choice) || choice.theme) await this.context.wait_for_book(library.catalogue.standard);
      const card = await searcher.run('deal', { ...progress.history, choice }, { signal });
      this.choice.value = tidy(card.activity);
      this.shown_plies.value = 0;
      this.show(card, library.call('start_card', card));
      messages.announce([card.title && `${card.title}.`, card.task, card.text].filter(Boolean).join(' '));
    });
  }

  drop(column: number): Refused {
    const { library, messages, searcher } = this.context;
    const attempt = this.attempt.value;
    if (attempt?.is_finished) return this.context.refuse_move('This puzzle is over. Next brings another.');
    if (!attempt?.takes_moves) return this.context.refuse_move('Wait a moment.');
    const { card, reached } = attempt;
    if (!card.asks) return this.context.refuse_move('This one is to look at. Next goes on.');
    const refused = this.context.check_move(reached, column);
    if (refused) return refused;
    this.show(card, library.call('try_move', { column }));
    this.context.start_task(async (signal) => {
      const landed = pause(REPLY_DELAY_MS);
      const feedback = await searcher.run('try_card', { ...line_of(reached), card, column }, { signal });
      if (feedback.reply !== null) await landed;
      signal.throwIfAborted();
      const judged = library.call('judge_try', feedback);
      this.show(card, judged, feedback);
      if (feedback.reply === null && !judged.shown.result)
        play_sound(feedback.status === 'wrong' ? 'wrong' : 'right', 0.3);
      const reply = judged.shown.history[reached.history.length + 1];
      messages.announce(reply ? `${feedback.text} ${move_words(reply)} Your move.` : feedback.text);
    });
    return undefined;
  }

  /** Plays the next move of a card to look at, or starts its line again. */
  play_line() {
    const card = this.attempt.value?.card;
    if (!card) return;
    const plies = (this.shown_plies.value = (this.shown_plies.value + 1) % (card.line.length + 1));
    const last = this.context.library
      .position(card.puzzle, undefined, card.line.slice(0, plies))
      .history.at(-1);
    this.context.messages.announce(plies > 0 && last ? move_words(last) : card.text);
  }

  try_again() {
    const attempt = this.attempt.value;
    if (!attempt) return;
    const is_game = attempt.reached.columns.length > attempt.puzzle.columns.length;
    // What a drill said after the wrong move is still needed for the next try.
    const feedback =
      is_game && attempt.card.title && attempt.stage === 'wrong' ? attempt.feedback : undefined;
    this.show(attempt.card, this.context.library.call('try_again', {}), feedback);
    this.context.messages.announce(attempt.card.task);
  }

  reveal() {
    const card = this.attempt.value?.card;
    if (!card) return;
    this.context.cancel_task();
    this.show(card, this.context.library.call('reveal', {}));
    this.context.messages.announce(solution_words(card.puzzle));
  }

  /** Downloads a page of puzzles like the one on show. */
  make_worksheet() {
    const { theme, difficulty = theme ? undefined : this.attempt.value?.puzzle.difficulty } =
      this.choice.value;
    this.context.start_task(async (signal) => {
      this.printing.value = true;
      try {
        const page = await this.context.searcher.run(
          'worksheet',
          { theme, difficulty, seed: random_seed() },
          { signal },
        );
        download('connect4-worksheet', 'html', new Blob([page], { type: 'text/html' }));
        this.context.messages.tell('The worksheet is downloaded. Open it to print it.');
      } finally {
        this.printing.value = false;
      }
    });
  }

  private get last_difficulty(): string {
    const { difficulty } = this.context.settings.value;
    return this.context.library.catalogue.difficulties.includes(difficulty) ? difficulty : 'easy';
  }

  private show(card: Card, attempt: PuzzleAttempt, feedback?: PuzzleFeedback) {
    const { library, progress } = this.context;
    this.attempt.value = { ...attempt, card, feedback };
    progress.add(library.call('take_events', { now: Date.now() }));
    if (attempt.unaided !== null && !card.title) this.score(card, attempt.unaided);
  }

  /** Only the first result of a puzzle counts. */
  private score({ activity, puzzle }: Card, unaided: boolean) {
    const { seed = 0 } = activity;
    const name =
      is_plain(activity) && !activity.theme ? `${puzzle.difficulty} ${seed}` : puzzle.columns.join('');
    this.context.settings.update((settings) => {
      const { scored, streak, best_streak } = settings;
      if (scored.includes(name) || scored.includes(seed)) return settings;
      const score = this.context.library.call('score_puzzle', { streak, best_streak, unaided });
      return { ...settings, ...score, scored: [name, ...scored].slice(0, MOST_REMEMBERED) };
    });
  }
}

export function solution_words({ solution, accepts }: Puzzle): string {
  const [first, ...rest] = solution.map((column) => column + 1);
  const others = accepts.filter((column) => column !== solution[0]).map((column) => column + 1);
  const also = others.length > 0 ? `, or ${others.join(' or ')}` : '';
  return `The move is column ${first ?? ''}${also}.${rest.length > 0 ? ` Best play goes on ${rest.join(', ')}.` : ''}`;
}
