import { signal } from '@preact/signals';
import type { Context } from '../app/context';
import type { Hint, Line } from '../engine/protocol';

/** The hint for the position on the board: a first look at once, and then the full search's. */
export class Hints {
  readonly hint = signal<Hint | null>(null);
  readonly searching = signal(false);

  constructor(private readonly context: Context) {}

  clear() {
    this.hint.value = null;
    this.searching.value = false;
  }

  ask(line: Line) {
    const { searcher } = this.context;
    this.context.start_task(async (signal) => {
      this.searching.value = true;
      this.show(await searcher.run('hint', { ...line, first_look: true }, { signal }));
      await this.context.wait_for_book(line.rules);
      this.show(await searcher.run('hint', line, { signal }));
      this.searching.value = false;
    });
  }

  private show(hint: Hint) {
    if (hint.text !== this.hint.value?.text) this.context.messages.announce(`Hint. ${hint.text}`);
    this.hint.value = hint;
  }
}
