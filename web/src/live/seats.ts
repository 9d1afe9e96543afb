import { signal } from '@preact/signals';
import { are_integers, are_strings } from '../storage/record';
import { is_object, type Store } from '../storage/store';

const PREFIX = 'connect4.seat.';
const VERSION = 1;

/** A seat in a live game. Whoever has the secret may play it, so that goes to the server and nowhere else. */
export interface HeldSeat {
  game: string;
  secret: string;
  name: string;
  /** What to list it as. */
  title: string;
  /** A seat that is `done` is no longer listed, but its link still leads back to it. */
  stage: 'waiting' | 'playing' | 'done';
  /** In milliseconds since 1970. */
  updated: number;
}

const is_seat = (data: unknown): data is HeldSeat =>
  is_object(data) &&
  are_strings(data, 'game', 'secret', 'name', 'title', 'stage') &&
  are_integers(data, 'updated');

export const new_secret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** The seats of this browser, the same in every tab. What cannot be stored lives on in memory. */
export class HeldSeats {
  /** The last one played in first. */
  readonly all = signal<HeldSeat[]>([]);
  private readonly unsaved = new Map<string, HeldSeat>();

  constructor(private readonly store: Store) {
    this.refresh();
    store.on_change(() => this.refresh());
  }

  get unfinished(): HeldSeat[] {
    return this.all.value.filter(({ stage }) => stage !== 'done');
  }

  get last_name(): string {
    return this.all.value[0]?.name ?? '';
  }

  find(game: string): HeldSeat | undefined {
    return this.unsaved.get(game) ?? this.store.read(PREFIX + game, VERSION, is_seat);
  }

  hold(seat: HeldSeat) {
    if (this.store.write(PREFIX + seat.game, VERSION, seat)) this.unsaved.delete(seat.game);
    else this.unsaved.set(seat.game, seat);
    this.refresh();
  }

  private refresh() {
    const keys = this.store.keys().filter((key) => key.startsWith(PREFIX));
    const games = new Set([...this.unsaved.keys(), ...keys.map((key) => key.slice(PREFIX.length))]);
    this.all.value = [...games]
      .flatMap((game) => this.find(game) ?? [])
      .sort((a, b) => b.updated - a.updated);
  }
}
