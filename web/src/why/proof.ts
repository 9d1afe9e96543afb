import { computed, signal, type Signal } from '@preact/signals';
import type { Context, Refused } from '../app/context';
import { Refusal } from '../engine/module';
import type { Explanation, Line, Walk } from '../engine/protocol';
import { line_of, same_line } from '../game/lines';

const NO_WALK: Walk = { played: [], plan: null, answer: '', step: 0, last_step: 0, takes_defence: false };

/** Why a position is won. The way through its plan is the library's flow, which runs in the worker. */
export class Proof {
  readonly line: Signal<Line>;
  readonly explanation = signal<Explanation | null>(null);
  readonly walk = signal(NO_WALK);
  /** The defence that waits for its answer. */
  readonly tried = signal<number | undefined>(undefined);
  readonly position = computed(() => this.context.library.position(this.line.value, undefined, this.played));
  /** Where the last press leads, until the worker has answered. */
  private heading: number | undefined;

  constructor(private readonly context: Context) {
    this.line = signal({ rules: context.library.catalogue.standard, columns: [] });
  }

  /** Throws Refusal before it changes anything. */
  load(line: Line) {
    if (this.context.library.position(line).result) throw new Refusal('that game is over');
    if (same_line(line, this.line.value)) return;
    this.tried.value = undefined;
    this.walk.value = NO_WALK;
    this.explanation.value = null;
    this.line.value = line_of(line);
  }

  resume() {
    this.tried.value = this.heading = undefined;
    if (this.explanation.value?.plan) this.context.cancel_task();
    else this.ask();
  }

  /** Back takes moves back, and forward follows the lead-up. */
  go_to(wanted: number) {
    if (!this.explanation.value?.plan) return;
    const { step, last_step } = this.walk.value;
    const is_one_more = Math.abs(wanted - step) === 1;
    this.heading = Math.max(
      0,
      Math.min(is_one_more ? (this.heading ?? step) + wanted - step : wanted, last_step),
    );
    this.tried.value = undefined;
    this.ask();
  }

  drop(column: number): Refused {
    const { context } = this;
    const { plan, step, takes_defence } = this.walk.value;
    if (!this.explanation.value || this.tried.value !== undefined)
      return context.refuse_move('Wait a moment.');
    const refused = context.check_move(this.position.value, column);
    if (refused) return refused;
    if (!plan) return context.refuse_move('There is no plan to test here.');
    if (takes_defence) {
      this.tried.value = column;
      this.heading = undefined;
      this.ask();
    } else if (column === plan.lead_up[0]) {
      this.go_to(step + 1);
    } else {
      return context.refuse_move('The winner moves first. Press Next.');
    }
    return undefined;
  }

  private get played(): number[] {
    return this.walk.value.played.concat(this.tried.value ?? []);
  }

  private ask() {
    const { context } = this;
    const request = { ...this.line.value, played: this.played, step: this.heading };
    const is_first = !this.explanation.value?.plan;
    context.start_task(async (signal) => {
      await context.wait_for_book(request.rules);
      try {
        const { explanation, walk = NO_WALK } = await context.searcher.run('explain', request, { signal });
        this.tried.value = this.heading = undefined;
        this.explanation.value = explanation;
        this.walk.value = walk;
        context.messages.announce(is_first ? explanation.text : walk.answer || (walk.plan?.text ?? ''));
      } catch (error) {
        if (!(error instanceof Refusal) || this.tried.value === undefined) throw error;
        this.tried.value = undefined;
        context.messages.tell(error.message);
      }
    });
  }
}
