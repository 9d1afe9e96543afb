// Version 1 of the storage held every game in one list. A tab that still runs that page may write it again.

import type { Library } from '../engine/library';
import { Refusal } from '../engine/module';
import { are_integers, are_strings, type KeptGame } from './record';
import { is_object, type Store } from './store';

const KEY = 'connect4.games';

type Entry = Record<'size' | 'connect' | 'moves' | 'x' | 'o', string> &
  Pick<KeptGame, 'id' | 'started' | 'preset_moves'>;

const is_entry = (data: unknown): data is Entry =>
  is_object(data) &&
  are_strings(data, 'id', 'started', 'size', 'connect', 'moves', 'x', 'o') &&
  are_integers(data, 'preset_moves');

function game_of(library: Library, entry: unknown, updated: number): KeptGame | undefined {
  if (!is_entry(entry)) return undefined;
  const { id, started, preset_moves, size, connect, moves, x, o } = entry;
  try {
    // These are the fields of a link.
    const game = library.link_in(`#${String(new URLSearchParams({ size, connect, moves, x, o }))}`)?.game;
    if (!game) return undefined;
    const { result } = library.position(game);
    return { ...game, id, started, preset_moves, result, undone: [], played_here: true, updated };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Hands the list's games to `keep`. The list goes only when `keep` says that they are all stored. */
export function migrate(store: Store, library: Library, keep: (games: KeptGame[]) => boolean) {
  const entries = store.read<unknown[]>(KEY, 1, Array.isArray);
  if (!entries) return;
  const now = Date.now();
  const games = entries.map((entry, place) => game_of(library, entry, now - place));
  const damaged = entries.filter((_, place) => !games[place]);
  if (!keep(games.flatMap((game) => game ?? []))) return;
  if (damaged.length === 0 || store.set_aside(KEY, JSON.stringify({ version: 1, data: damaged })))
    store.remove(KEY);
}
