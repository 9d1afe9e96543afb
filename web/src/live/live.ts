import { signal } from '@preact/signals';
import type { Context } from '../app/context';
import { play_sound } from '../board/sounds';
import { Refusal } from '../engine/module';
import { is_asked, is_my_turn, LiveGame } from './live_game';
import type { Invitation } from './protocol';
import { HeldSeats, type HeldSeat } from './seats';

/** What a history entry holds of a live game. The seat is there for when storage is blocked. */
export interface LiveState {
  game: string;
  seat?: HeldSeat;
}

function chime() {
  if ('vibrate' in navigator) navigator.vibrate(150);
  play_sound('turn');
}

/** Live play in one tab: at most one game, which goes on behind the other views. */
export class Live {
  /** `connect4 serve` adds this tag to the page, and a static host does not. */
  readonly is_offered = document.querySelector('meta[name=live]') !== null;
  readonly seats: HeldSeats;
  readonly current = signal<LiveGame | undefined>(undefined);

  constructor(
    private readonly context: Context,
    private readonly view: { is_shown: () => boolean; show: (game: string) => void },
  ) {
    this.seats = new HeldSeats(context.store);
  }

  get state(): LiveState | undefined {
    const game = this.current.value?.id.value;
    return game ? { game, seat: this.seats.all.value.find((seat) => seat.game === game) } : undefined;
  }

  /** True while the other player waits for this one. */
  get is_awaited(): boolean {
    const shown = this.current.value?.shown.value;
    return shown !== undefined && (is_my_turn(shown) || is_asked(shown));
  }

  /** Throws Refusal. */
  open(target: Invitation | string) {
    if (!this.is_offered) throw new Refusal('this copy of the site has no server for live games');
    const current = this.current.value;
    if (current?.id.value === target && !current.failure.value) return;
    this.close();
    this.current.value = new LiveGame(this.context, this.seats, target, (text) => this.alert(text));
  }

  restore({ game, seat }: LiveState) {
    if (seat && !this.seats.find(game)) this.seats.hold(seat);
    if (this.is_offered) this.open(game);
  }

  close() {
    this.current.value?.close();
    this.current.value = undefined;
    this.context.messages.dismiss('live');
  }

  /** For somebody who comes back without their link. */
  mention_unfinished() {
    const seat = this.seats.unfinished.find(({ stage }) => stage === 'playing');
    if (seat && this.is_offered) this.point_to(seat.game, `You have a live game: ${seat.title}.`);
  }

  private alert(text: string) {
    const is_shown = this.view.is_shown();
    if (!is_shown) this.point_to(this.current.value?.id.value ?? '', text);
    if (!is_shown || !document.hasFocus()) chime();
  }

  private point_to(game: string, text: string) {
    const action = { label: 'Go to the game', run: () => this.view.show(game) };
    this.context.messages.notify({ topic: 'live', text, action });
  }
}
