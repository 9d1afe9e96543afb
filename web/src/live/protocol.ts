// The messages of docs/protocol.md, as far as the page uses them. Here columns count from 1.

import type { Opening, Player, Result, Rules } from '../engine/protocol';

export const MOST_NAME_CHARACTERS = 24;

export type Offer = 'draw' | 'takeback' | 'rematch';

/** In milliseconds. */
export interface TimeControl {
  initial: number;
  increment: number;
}

export interface Invitation {
  name: string;
  side: Player;
  rules: Rules;
  opening: string;
  clock: TimeControl | null;
}

export type Command =
  | { type: 'move'; action?: 'pop' | 'draw' | `take_${Player}`; column?: number }
  | { type: 'offer'; offer: Offer }
  | { type: 'accept' | 'decline' | 'resign' };

export type Request =
  | ({ type: 'create'; version: 1; secret: string } & Invitation)
  | { type: 'join'; version: 1; game: string; secret?: string; name?: string }
  | (Command & { after: number })
  | { type: 'ping' };

export interface State {
  round: number;
  rules: Rules;
  free_seat: Player | null;
  names: Record<Player, string>;
  moves: (number | string)[];
  opening: Opening;
  awaits_side: boolean;
  to_move: Player | null;
  result: Result | null;
  offer: { offer: Offer; side: Player } | null;
  score: Record<Player | 'draws', number>;
  clock: (TimeControl & Record<Player, number> & { running: boolean }) | null;
  connected: Record<Player, boolean>;
  watchers: number;
}

export interface LiveEvent {
  event: 'opened' | 'joined' | 'moved' | 'offered' | 'declined' | 'took_back' | 'ended' | 'restarted';
  side?: Player;
  action?: string;
}

export interface Update {
  type: 'update';
  game: string;
  you: Player | null;
  number: number;
  events: LiveEvent[];
  state: State;
}

export interface Refusal {
  type: 'error';
  id: string;
  error: string;
  retry: boolean;
}

export type Reply = Update | Refusal | { type: 'pong' };
