import { signal, type Signal } from '@preact/signals';
import type { Game, Hint, Players, Rules, Session } from '../engine/protocol';
import { pause, random_seed, type Context } from './context';
import { line_of } from './lines';
import { fields_of } from './link';
import { coach_words, HUMAN, lone_human, position_words, standing } from './words';

/** The computer's disc waits for the one before it to land. */
const LEAST_THINKING_MS = 500;

const now = () => new Date().toISOString().replace(/\.\d+Z$/, 'Z');
const new_id = () => `${Date.now().toString(36)}-${random_seed().toString(36)}`;

export const new_game = (rules: Rules, players: Players): Game => ({
  rules,
  columns: [],
  players,
  started: '',
  preset_moves: 0,
});

/** The game in progress. Its flow is the library's session; this adds the computer, hints and saving. */
export class Play {
  readonly session: Signal<Session>;
  readonly hint = signal<Hint | 'thinking' | null>(null);
  /** True while the last move came from a level that promises exact play and could not give it. */
  readonly inexact = signal(false);
  readonly id = signal(new_id());
  private origin = { started: now(), preset_moves: 0 };

  constructor(private readonly context: Context) {
    const { library } = context;
    const game = new_game(library.catalogue.standard, { x: HUMAN, o: 'medium' });
    this.session = signal(library.call('restart', game));
  }

  get game(): Game {
    const { position, players } = this.session.value;
    const preset_moves = Math.min(this.origin.preset_moves, position.columns.length);
    return { ...line_of(position), players, started: this.origin.started, preset_moves };
  }

  /** Replaces the game. The computer waits for `resume`. */
  load(game: Game, id = new_id()) {
    this.session.value = this.context.library.call('restart', game);
    this.id.value = id;
    this.origin = { started: game.started || now(), preset_moves: game.preset_moves };
    this.inexact.value = false;
    this.save();
  }

  /** The same rules and opponent; against the computer the sides change. */
  rematch(): Game {
    const { position, players } = this.session.value;
    return new_game(position.rules, lone_human(players) ? { x: players.o, o: players.x } : players);
  }

  drop(column: number) {
    const { position, request } = this.session.value;
    if (request) this.context.messages.announce('Wait for the computer to move.');
    else if (this.context.accepts(position, column)) this.show(this.context.library.call('play', { column }));
  }

  undo() {
    if (this.session.value.can_undo)
      this.show(this.context.library.call('undo', {}), 'Taken back. ', standing);
  }

  redo() {
    if (this.session.value.can_redo) this.show(this.context.library.call('redo', {}), 'Played again. ');
  }

  get can_hint(): boolean {
    const { position, request } = this.session.value;
    return !request && !position.result;
  }

  ask_for_hint() {
    if (!this.can_hint) return;
    const line = line_of(this.session.value.position);
    this.context.start_task(async (signal) => {
      this.hint.value = 'thinking';
      await this.context.wait_for_book(line.rules);
      const hint = await this.context.searcher.run('hint', line, { signal });
      this.hint.value = hint;
      this.context.messages.announce(`Hint. ${coach_words(hint.text)}`);
    });
  }

  /** Drops whatever was being searched, and lets the computer move if it is its turn. */
  resume() {
    const { library, searcher } = this.context;
    const { position, request } = this.session.value;
    this.hint.value = null;
    this.context.cancel_task();
    if (!request) return;
    const level = library.catalogue.levels.find(({ name }) => name === request.level);
    this.context.start_task(async (signal) => {
      const landed = pause(LEAST_THINKING_MS);
      if (level?.uses_book) await this.context.wait_for_book(position.rules);
      const question = { ...line_of(position), level: request.level, seed: random_seed() };
      const { column, exact } = await searcher.run('move', question, { signal });
      await landed;
      signal.throwIfAborted();
      this.show(library.call('answer', { id: request.id, column }));
      this.inexact.value = level?.promises_exact === true && !exact;
    });
  }

  private show(session: Session, preface = '', describe = position_words) {
    const { position, players } = session;
    this.session.value = session;
    this.inexact.value = false;
    this.save();
    this.context.messages.announce(preface + describe(position, players));
    this.resume();
  }

  private save() {
    const { archive } = this.context;
    const { position, players } = this.session.value;
    const { started, preset_moves } = this.game;
    const id = this.id.value;
    const plies = position.columns.length;
    if (plies > 0) {
      archive.save({
        id,
        started,
        ...fields_of(position, players),
        preset_moves,
        plies,
        result: position.result,
      });
    } else if (archive.find(id)) {
      archive.remove(id);
    }
  }
}
