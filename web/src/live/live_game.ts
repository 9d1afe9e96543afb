import { batch, signal } from '@preact/signals';
import type { Context, Refused } from '../app/context';
import type { Game, Player, Position } from '../engine/protocol';
import { column_of, DRAW, is_pending, is_pop, move_of_word, TAKE, unless_free } from '../game/moves';
import {
  as_sentence,
  HUMAN,
  opening_words,
  player_name,
  position_words,
  SIDES,
  standing,
  type Seats,
} from '../game/words';
import { new_game, now } from '../play/play';
import { kept_game } from '../storage/record';
import { Connection } from './connection';
import type { Command, Invitation, Refusal, Reply, State, Update } from './protocol';
import { new_secret, type HeldSeat, type HeldSeats } from './seats';
import { cause_words, event_words, offer_words } from './words';

const OUT_OF_REACH = 'The server is out of reach. Trying again…';

/** The server's last word, as the page shows it. */
export interface Shown {
  state: State;
  number: number;
  game: Game;
  position: Position;
  seats: Seats;
  heard_at: number;
}

export const is_my_turn = ({ state, seats }: Shown) => seats.you !== null && state.to_move === seats.you;

export const is_asked = ({ state, seats }: Shown) =>
  seats.you !== null && state.offer !== null && state.offer.side !== seats.you;

export function time_left({ state: { clock, to_move }, heard_at }: Shown, side: Player): number {
  if (!clock) return 0;
  const used = clock.running && to_move === side ? Math.max(0, Date.now() - heard_at) : 0;
  return Math.max(0, clock[side] - used);
}

function command_for(move: number): Command {
  const side = SIDES.find((each) => TAKE[each] === move);
  if (side) return { type: 'move', action: `take_${side}` };
  if (move === DRAW) return { type: 'move', action: 'draw' };
  return { type: 'move', action: is_pop(move) ? 'pop' : undefined, column: column_of(move) + 1 };
}

/** One person's view of a game on the server, which alone decides: nothing shows until it has answered. */
export class LiveGame {
  /** Empty until the server has opened the game. */
  readonly id = signal('');
  readonly shown = signal<Shown | undefined>(undefined);
  /** The last thing that happened which the state does not tell. */
  readonly news = signal('');
  /** Why nothing can be done for now. */
  readonly trouble = signal('');
  /** Why nothing can be done any more. */
  readonly failure = signal('');
  private readonly connection: Connection;
  private invitation?: Invitation & { secret: string };
  /** The secret that this connection has given. */
  private secret?: string;
  private is_online = false;
  /** It is sent again on a new connection. If it did arrive, the server turns it down as stale. */
  private unanswered?: Command & { after: number };

  /** Opens a new game, or goes to the one with that id. `alert` is for what should not be missed. */
  constructor(
    private readonly context: Context,
    private readonly seats: HeldSeats,
    target: Invitation | string,
    private readonly alert: (text: string) => void,
  ) {
    if (typeof target === 'string') this.id.value = target;
    else this.invitation = { ...target, secret: new_secret() };
    this.connection = new Connection({
      game: () => this.id.peek(),
      on_open: () => this.enter(),
      on_reply: (reply) => this.hear(reply),
      on_lost: () => {
        this.is_online = false;
        this.trouble.value ||= OUT_OF_REACH;
      },
    });
  }

  close() {
    this.connection.close();
  }

  /** Opening a link only watches, since a chat's preview may run the page. */
  take_seat(name: string) {
    const game = this.id.value;
    // Kept before it is sent, so that a lost answer loses no seat.
    this.keep_seat({ secret: this.seats.find(game)?.secret ?? new_secret(), name });
    this.enter();
  }

  drop(column: number): Refused {
    const { context } = this;
    const shown = this.shown.value;
    if (!shown?.seats.you) return context.refuse_move('You are watching.');
    if (!this.is_online) return context.refuse_move('There is no connection.');
    if (!shown.state.result && !is_my_turn(shown)) return context.refuse_move('It is not your turn.');
    const refused = context.check_move(shown.position, column, shown.state.opening);
    if (!refused) this.send(command_for(column));
    return refused;
  }

  send(command: Command) {
    this.unanswered = { ...command, after: this.shown.value?.number ?? 0 };
    if (this.is_online) this.connection.send(this.unanswered);
  }

  private enter() {
    if (this.invitation) {
      this.connection.send({ type: 'create', version: 1, ...this.invitation });
      return;
    }
    const game = this.id.value;
    const seat = this.seats.find(game);
    this.secret = seat?.secret;
    this.connection.send({ type: 'join', version: 1, game, secret: seat?.secret, name: seat?.name });
  }

  private hear(reply: Reply) {
    batch(() => {
      if (reply.type === 'error') this.refused(reply);
      if (reply.type === 'update') this.update(reply);
    });
  }

  private refused({ id, error, retry }: Refusal) {
    if (retry) {
      this.trouble.value = `${as_sentence(error)} Trying again…`;
    } else if (!this.is_online || id === 'no_such_game' || id === 'too_many_at_seat') {
      this.failure.value = as_sentence(error);
      if (id === 'no_such_game') this.keep_seat({ stage: 'done' });
      this.close();
    } else {
      this.unanswered = undefined;
      this.trouble.value = '';
      if (id === 'stale') return;
      this.news.value = as_sentence(error);
      this.context.messages.announce(this.news.value);
    }
  }

  private update(update: Update) {
    const before = this.shown.value;
    const shown = this.read(update);
    const { state, seats } = shown;
    this.id.value = update.game;
    this.shown.value = shown;
    if (this.invitation) {
      this.secret = this.invitation.secret;
      this.keep_seat({ secret: this.secret, name: this.invitation.name });
      this.invitation = undefined;
    }

    if (this.unanswered && !this.is_online) this.connection.send(this.unanswered);
    else if (update.number > (this.unanswered?.after ?? 0)) this.unanswered = undefined;
    this.is_online = true;
    if (!this.unanswered) this.trouble.value = '';
    // Another tab has taken the seat.
    if (this.seats.find(update.game)?.secret !== this.secret) this.enter();

    if (update.number === before?.number && seats.you === before.seats.you) return;
    this.keep_seat({
      title: state.free_seat
        ? 'Waiting for a friend'
        : `${player_name(seats, 'x')} vs ${player_name(seats, 'o')}`,
      stage: state.free_seat ? 'waiting' : state.result || !seats.you ? 'done' : 'playing',
    });
    if (seats.you && state.result) this.keep_game(shown);
    if (before) this.tell(update, shown, before);
  }

  private read({ state, you, number }: Update): Shown {
    const { x, o } = state.names;
    const players = { x: HUMAN, o: HUMAN, x_name: x || undefined, o_name: o || undefined };
    const game = {
      ...new_game(state.rules, players),
      columns: state.moves.map(move_of_word),
      opening: unless_free(state.opening),
    };
    let position = this.context.library.position(game);
    if (state.result && !position.result) {
      game.ending = state.result;
      position = { ...position, result: state.result, legal: [] };
    }
    return { state, number, game, position, seats: { ...players, you }, heard_at: Date.now() };
  }

  private tell({ events }: Update, shown: Shown, before: Shown) {
    const { state, seats, position } = shown;
    const last = events.at(-1);
    this.news.value = last ? event_words(last, seats) : '';
    const board = last?.event === 'moved' ? position_words(position, seats) : standing(position, seats);
    const parts = [
      this.news.value,
      is_pending(state.opening) && !state.result ? opening_words(state.awaits_side, seats) : board,
      cause_words(state, seats),
      offer_words(state, seats),
    ];
    const text = parts.filter(Boolean).join(' ');
    this.context.messages.announce(text);
    const has_ended = seats.you !== null && state.result !== null && before.state.result === null;
    if (has_ended || is_asked(shown) || (is_my_turn(shown) && !is_my_turn(before))) this.alert(text);
  }

  /** Without a secret, here or already kept, there is no seat to keep. */
  private keep_seat(change: Partial<HeldSeat>) {
    const game = this.id.value;
    const fresh: HeldSeat = { game, secret: '', name: '', title: 'Live game', stage: 'waiting', updated: 0 };
    const seat = { ...fresh, ...this.seats.find(game), ...change, updated: Date.now() };
    if (seat.secret) this.seats.hold(seat);
  }

  private keep_game({ game, state }: Shown) {
    const { archive, library } = this.context;
    const id = `live-${this.id.value}-${state.round}`;
    archive.refresh();
    if (game.columns.length === 0 || archive.find(id) || archive.was_deleted(id)) return;
    archive.save(kept_game(library, { ...game, started: now() }, id));
  }
}
