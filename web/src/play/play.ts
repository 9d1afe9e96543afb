import { batch, signal, type Signal } from '@preact/signals';
import { pause, random_seed, type Context, type Refused } from '../app/context';
import type { Game, Players, Rules, Session } from '../engine/protocol';
import { branch_of, line_of, same_line, starts_with, swapped } from '../game/lines';
import { is_pending, unless_free } from '../game/moves';
import {
  choice_words,
  lone_human,
  opening_words,
  position_words,
  seats_of,
  standing,
  HUMAN,
  type Seats,
} from '../game/words';
import { new_id, type GameRecord } from '../storage/record';
import { Hints } from './hints';

/** The computer's disc waits for the one before it to land. */
const LEAST_THINKING_MS = 500;

export const now = () => new Date().toISOString().replace(/\.\d+Z$/, 'Z');

export const new_game = (rules: Rules, players: Players, opening = 'free'): Game => ({
  rules,
  columns: [],
  players,
  started: '',
  preset_moves: 0,
  opening: unless_free({ rule: opening, taken: null }),
});

/** Another game under the same rules, which the same person begins. */
export const game_like = ({ rules, players, opening }: Game): Game =>
  new_game(rules, opening?.taken === 'x' ? swapped(players) : players, opening?.rule);

/** Where a tab stands in a game. */
export interface Place {
  id: string;
  game: Game;
  /** True if it looks at an earlier position than the last one that is kept. */
  behind: boolean;
}

/** The game on the board. Its flow is the library's session; this adds the computer and the keeping. */
export class Play {
  readonly session: Signal<Session>;
  readonly hints: Hints;
  /** True while the last move came from a level that promises exact play and could not give it. */
  readonly inexact = signal(false);
  private readonly id = signal(new_id());
  /** The revision that the board shows, or an earlier position of. A game is kept once a person moves. */
  private readonly kept = signal<GameRecord | undefined>(undefined);
  /** The game with the moves that Redo would play. */
  private whole: Game;

  constructor(private readonly context: Context) {
    const { library } = context;
    this.whole = new_game(library.catalogue.standard, { x: HUMAN, o: 'medium' });
    this.session = signal(library.call('restart', this.whole));
    this.hints = new Hints(context);
  }

  get game(): Game {
    const { position, players } = this.session.value;
    const opening = unless_free(this.session.value.opening);
    const plies = position.columns.length;
    const { started, other_fields } = this.whole;
    const preset_moves = Math.min(this.whole.preset_moves, plies);
    const ending = position.result ? this.whole.ending : undefined;
    return { ...branch_of(this.whole, plies), players, started, preset_moves, ending, other_fields, opening };
  }

  get place(): Place {
    const { game } = this;
    const kept = this.kept.value;
    return { id: this.id.value, game, behind: kept !== undefined && !same_line(kept, game) };
  }

  get seats(): Seats {
    return seats_of({ ...this.game, result: this.session.value.position.result });
  }

  /** Puts a game that is not kept on the board. The computer waits for `resume`. */
  start(game: Game, id = new_id()) {
    this.set(this.context.library.call('restart', game), game, id);
  }

  /** Puts a kept game on the board, with the moves after `ply` left to Redo. Looking changes nothing. */
  open(record: GameRecord, ply = record.columns.length) {
    const { library } = this.context;
    const whole = { ...record, columns: [...record.columns, ...record.undone] };
    let session = library.call('restart', whole);
    while (session.position.columns.length > ply && session.can_undo) session = library.call('undo', {});
    // The computer's reply is known, so it is not asked for again.
    if (session.position.columns.length < ply) session = library.call('redo', {});
    this.set(session, whole, record.id, record);
  }

  /** Goes back to a place. Its game may have gone on since, or have been deleted. */
  return_to({ id, game, behind }: Place) {
    const { archive } = this.context;
    const kept = archive.find(id);
    if (kept) {
      this.open(kept, behind && starts_with(kept, game) ? game.columns.length : undefined);
    } else if (archive.was_deleted(id)) {
      this.start(game_like(game));
    } else if (id !== this.id.value) {
      this.start(game, id);
      if (game.columns.length > game.preset_moves) this.keep(false);
    }
  }

  /** Follows what has become of the game in the archive. False if nothing has. */
  catch_up(): boolean {
    const { archive } = this.context;
    const kept = archive.find(this.id.value);
    // Word of a deletion may come a moment after the game has gone.
    const deleted = archive.was_deleted(this.id.value);
    if (!deleted && kept?.revision === this.kept.value?.revision) return false;
    if (kept ?? deleted) this.return_to(this.place);
    // The browser's data was cleared, so the board has the only copy.
    else this.kept.value = undefined;
    return true;
  }

  /** Keeps the game as it stands, building on the revision that was read, once a person has moved in it. */
  keep(played_here: boolean) {
    const { position, can_undo } = this.session.value;
    const base = this.kept.value;
    if (!base && !can_undo) return;
    const undone = this.whole.columns.slice(position.columns.length);
    this.whole = { ...this.whole, started: this.whole.started || now() };
    const game = { ...this.game, id: this.id.value, undone, result: position.result, played_here };
    batch(() => {
      this.kept.value = this.context.archive.save(game, base);
      this.id.value = this.kept.value.id;
    });
  }

  /** The same rules and opponent; against the computer the sides change. */
  rematch(): Game {
    const game = game_like(this.game);
    return lone_human(game.players) ? { ...game, players: swapped(game.players) } : game;
  }

  drop(column: number): Refused {
    const { position, request, opening } = this.session.value;
    if (request) return this.context.refuse_move('Wait for the computer to move.');
    const refused = this.context.check_move(position, column, opening);
    if (!refused) this.show_move(this.context.library.call('play', { column }));
    return refused;
  }

  undo() {
    if (!this.is_up_to_date() || !this.session.value.can_undo) return;
    const session = this.context.library.call('undo', {});
    // Nothing that followed a choice of side can be redone without it.
    const whole = session.can_redo ? this.whole : { ...this.whole, columns: session.position.columns };
    this.show(session, whole, 'Taken back. ', standing);
  }

  redo() {
    if (this.is_up_to_date() && this.session.value.can_redo)
      this.show(this.context.library.call('redo', {}), this.whole, 'Played again. ');
  }

  get can_move(): boolean {
    const { position, request } = this.session.value;
    return !request && !position.result;
  }

  get can_hint(): boolean {
    return this.can_move && !is_pending(this.session.value.opening);
  }

  ask_for_hint() {
    if (this.can_hint) this.hints.ask(line_of(this.session.value.position));
  }

  /** Drops whatever was being searched, and lets the computer move if it is its turn. */
  resume() {
    const { library, searcher } = this.context;
    const { position, request, opening } = this.session.value;
    this.hints.clear();
    this.context.cancel_task();
    if (!request) return;
    const level = library.catalogue.levels.find(({ name }) => name === request.level);
    // Every tab that shows this revision then finds the same reply.
    const revision = this.kept.value?.revision;
    const seed = revision === undefined ? random_seed() : parseInt(revision.slice(-6), 36);
    this.context.start_task(async (signal) => {
      const landed = pause(LEAST_THINKING_MS);
      const needs_no_solver = level?.uses_book === false && !is_pending(opening);
      if (!needs_no_solver) await this.context.wait_for_book(position.rules);
      const question = { ...line_of(position), level: request.level, seed, opening };
      const { column, exact } = await searcher.run('move', question, { signal, needs_no_solver });
      await landed;
      // If another tab has replied meanwhile, catching up with it cancels this task.
      this.context.archive.refresh();
      signal.throwIfAborted();
      this.show_move(library.call('answer', { id: request.id, column }));
      this.inexact.value = level?.promises_exact === true && !exact;
    });
  }

  announce() {
    this.context.messages.announce(position_words(this.session.value.position, this.seats));
  }

  private is_up_to_date(): boolean {
    const shown = this.session.value;
    this.context.archive.refresh();
    return this.session.value === shown;
  }

  private set(session: Session, whole: Game, id: string, kept?: GameRecord) {
    batch(() => {
      this.whole = whole;
      this.session.value = session;
      this.id.value = id;
      this.kept.value = kept;
      this.inexact.value = false;
    });
  }

  private show_move(session: Session) {
    this.show(session, { ...this.game, columns: session.position.columns });
  }

  private show(session: Session, whole: Game, preface = '', describe = position_words) {
    const kept = this.kept.value;
    const was_pending = is_pending(this.session.value.opening);
    const only_looking = kept && (kept.result !== null || this.place.behind);
    batch(() => {
      if (!only_looking) {
        this.set(session, whole, this.id.value, kept);
        this.keep(true);
      } else if (starts_with(kept, session.position)) {
        this.set(session, whole, kept.id, kept);
      } else {
        // Leaving the moves that are kept starts a game of its own.
        this.set(session, { ...whole, started: '' }, new_id());
        this.keep(true);
      }
    });
    const { position, opening, awaits_side } = session;
    const { seats } = this;
    const choice =
      was_pending && opening.taken && `${choice_words(opening.taken, seats)} ${standing(position, seats)}`;
    const words = is_pending(opening)
      ? opening_words(awaits_side, seats)
      : choice || describe(position, seats);
    this.context.messages.announce(preface + words);
    this.resume();
  }
}
