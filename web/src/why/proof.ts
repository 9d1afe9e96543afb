import { computed, signal, type Signal } from '@preact/signals';
import type { Context, Refused } from '../app/context';
import { Refusal } from '../engine/module';
import type { Explanation, Line, Plan } from '../engine/protocol';
import { branch_of, line_of, same_line } from '../game/lines';

/** A position on the way through a plan. */
interface Stop {
  line: Line;
  /** Null for a draw, and once the game is won. */
  plan: Plan | null;
  /** How the winner answered the defence that led here. */
  answer: string;
}

/** Why a position is won: its plan, a way through the lead-up, and an answer to any defence. */
export class Proof {
  readonly line: Signal<Line>;
  readonly explanation = signal<Explanation | null>(null);
  /** The defence that waits for its answer. */
  readonly tried = signal<number | undefined>(undefined);
  private readonly later_stops = signal<Stop[]>([]);
  readonly step = computed(() => this.later_stops.value.length);
  readonly stop = computed<Stop>(
    () =>
      this.later_stops.value.at(-1) ?? {
        line: this.line.value,
        plan: this.explanation.value?.plan ?? null,
        answer: '',
      },
  );
  /** A step is a move of the winner's, with the defence before it. */
  readonly last_step = computed(
    () => this.step.value + Math.ceil((this.stop.value.plan?.lead_up.length ?? 0) / 2),
  );
  readonly position = computed(() => {
    const tried = this.tried.value;
    return this.context.library.position(this.stop.value.line, undefined, tried === undefined ? [] : [tried]);
  });

  constructor(private readonly context: Context) {
    this.line = signal({ rules: context.library.catalogue.standard, columns: [] });
  }

  get takes_defence(): boolean {
    const { plan } = this.stop.value;
    return plan !== null && this.position.value.to_move !== plan.winner && this.tried.value === undefined;
  }

  /** Throws Refusal before it changes anything. */
  load(line: Line) {
    if (this.context.library.position(line).result) throw new Refusal('that game is over');
    if (same_line(line, this.line.value)) return;
    this.line.value = line_of(line);
    this.explanation.value = null;
    this.take_back_to(0);
  }

  resume() {
    const line = this.line.value;
    this.take_back_to(this.step.value);
    if (this.explanation.value?.plan) return;
    this.context.start_task(async (signal) => {
      await this.context.wait_for_book(line.rules);
      const explanation = await this.context.searcher.run('explain', line, { signal });
      this.explanation.value = explanation;
      this.context.messages.announce(explanation.text);
    });
  }

  /** Back takes moves back, and forward follows the lead-up. */
  go_to(wanted: number) {
    if (!this.explanation.value) return;
    this.take_back_to(Math.max(0, wanted));
    this.context.start_task(async (signal) => {
      while (this.step.value < Math.min(wanted, this.last_step.value))
        await this.advance(this.takes_defence ? this.stop.value.plan?.lead_up[0] : undefined, signal);
      this.announce();
    });
  }

  drop(column: number): Refused {
    const { context } = this;
    if (!this.explanation.value || this.tried.value !== undefined)
      return context.refuse_move('Wait a moment.');
    const refused = context.check_move(this.position.value, column);
    if (refused) return refused;
    const { plan } = this.stop.value;
    if (!plan) return context.refuse_move('There is no plan to test here.');
    if (!this.takes_defence) {
      if (column !== plan.lead_up[0]) return context.refuse_move('The winner moves first. Press Next.');
      this.go_to(this.step.value + 1);
      return undefined;
    }
    context.start_task(async (signal) => {
      this.tried.value = column;
      try {
        await this.advance(column, signal);
        this.announce();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.tried.value = undefined;
        context.messages.tell(error.message);
      }
    });
    return undefined;
  }

  private take_back_to(step: number) {
    this.context.cancel_task();
    this.tried.value = undefined;
    this.later_stops.value = this.later_stops.value.slice(0, step);
  }

  private async advance(column: number | undefined, signal: AbortSignal) {
    const { line, plan } = this.stop.value;
    if (!plan) return;
    const found = await this.context.searcher.run('follow_plan', { ...line, plan, column }, { signal });
    const played = column === undefined ? [found.answer.column] : [column, found.answer.column];
    const next = { line: branch_of(line, line.columns.length, played), plan: found.plan, answer: found.text };
    this.tried.value = undefined;
    this.later_stops.value = [...this.later_stops.value, next];
  }

  private announce() {
    const { answer, plan } = this.stop.value;
    this.context.messages.announce(answer || (plan?.text ?? ''));
  }
}
