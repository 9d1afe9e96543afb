// What a history entry holds beside its address, so that a reload loses nothing.

import type { App } from '../app/app';
import type { StudiesState } from '../app/studies';
import type { Game, View } from '../engine/protocol';
import type { LiveState } from '../live/live';
import type { Place } from '../play/play';
import type { GameRecord } from './record';
import { is_object } from './store';

const VERSION = 2;
const MOST_UNSAVED = 100;

interface Entry {
  version: typeof VERSION;
  place: Place;
  studies: StudiesState;
  asked_from?: View;
  /** What storage would not take. */
  unsaved: GameRecord[];
  live?: LiveState;
}

export const is_entry = (state: unknown): state is Entry => is_object(state) && state.version === VERSION;

export const entry_of = ({ context, play, studies, asked_from, live }: App): Entry => ({
  version: VERSION,
  place: play.place,
  studies: studies.state,
  asked_from,
  unsaved: context.archive.unsaved.value.slice(0, MOST_UNSAVED),
  live: live.state,
});

export function restore({ context, play, studies, live }: App, entry: Entry) {
  context.archive.recover(entry.unsaved);
  if (entry.live) live.restore(entry.live);
  play.return_to(entry.place);
  studies.restore(entry.studies);
}

/** Where the tab stood in `game`. An entry of version 1 held only the game's id. */
export function place_in(state: unknown, game: Game): Place | undefined {
  if (is_entry(state)) return state.place;
  return is_object(state) && typeof state.game === 'string'
    ? { id: state.game, game, behind: false }
    : undefined;
}
