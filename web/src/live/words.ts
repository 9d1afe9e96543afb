import type { Player } from '../engine/protocol';
import { choice_words, player_name, SIDES, type Seats } from '../game/words';
import type { LiveEvent, State, TimeControl } from './protocol';

export const other_side = (side: Player): Player => (side === 'x' ? 'o' : 'x');

const subject = (seats: Seats, side: Player) => (side === seats.you ? 'You' : player_name(seats, side));

/** "4:59", rounded up. */
export function clock_words(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function control_words(clock: TimeControl | null): string {
  if (!clock) return 'No clock';
  const each = clock.initial % 60_000 === 0 ? `${clock.initial / 60_000} min` : clock_words(clock.initial);
  return clock.increment === 0 ? each : `${each} + ${clock.increment / 1000} s a move`;
}

export function offer_words({ offer }: State, seats: Seats): string {
  if (!offer) return '';
  const what = {
    draw: 'offered a draw',
    takeback: 'asked to take a move back',
    rematch: 'offered a rematch',
  };
  return `${subject(seats, offer.side)} ${what[offer.offer]}.`;
}

/** Empty for an ending that the board shows. */
export function cause_words({ result }: State, seats: Seats): string {
  if (result?.cause === 'agreement') return 'Both agreed to it.';
  if (!result?.winner || result.cause === 'line') return '';
  const loser = subject(seats, other_side(result.winner));
  return result.cause === 'time' ? `${loser} ran out of time.` : `${loser} resigned.`;
}

/** Empty for an event that the state itself tells of. */
export function event_words({ event, side, action }: LiveEvent, seats: Seats): string {
  const taken = SIDES.find((each) => action === `take_${each}`);
  if (taken) return choice_words(taken, seats);
  if (event === 'restarted') return 'A new game: the first move changes hands.';
  if (!side) return '';
  if (event === 'joined') return `${subject(seats, side)} joined.`;
  if (event === 'declined') return `${subject(seats, side)} declined.`;
  return event === 'took_back' ? `${subject(seats, side)} took a move back.` : '';
}
