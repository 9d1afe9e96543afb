import { computed, signal } from '@preact/signals';
import type { Library } from '../engine/library';
import type { Game, Player } from '../engine/protocol';
import { same_line, same_players, starts_with } from '../game/lines';
import { new_id, type GameRecord, type KeptGame } from './record';
import { Revisions } from './revisions';
import { ask_to_persist, type Store } from './store';
import { migrate } from './version_1';

/** What became of a game that was brought in. */
export interface Merged {
  record: GameRecord;
  /** False if the archive already had all of its moves. */
  changed: boolean;
}

/** A saved game has no id, and is known by when it began. Without that, only its very moves tell it. */
const same_origin = (a: Game, b: Game) =>
  a.started === b.started && same_players(a.players, b.players) && (a.started !== '' || same_line(a, b));

/**
 * The games of this browser, the same in every tab. A finished game never changes, and a change that does
 * not build on a game's current revision becomes a separate game.
 */
export class Archive {
  private readonly revisions: Revisions;
  /** The last one changed first. */
  readonly records = signal<GameRecord[]>([]);
  /** Without those that were taken back to the empty board, and are kept only for Redo. */
  readonly games = computed(() => this.records.value.filter(({ columns }) => columns.length > 0));
  /** The person's results against each level. The library says which games count. */
  readonly results = computed(() => {
    const games = this.games.value.flatMap(({ rules, players, preset_moves, result }) =>
      result ? { rules, players, preset_moves, winner: result.winner } : [],
    );
    return this.library.call('results', { games });
  });
  readonly unsaved = signal<GameRecord[]>([]);
  private asked_to_persist = false;

  constructor(
    store: Store,
    private readonly library: Library,
  ) {
    this.revisions = new Revisions(store);
    const take_in = () =>
      this.change(() =>
        migrate(store, library, (games) => {
          this.merge_each(games.filter(({ id }) => !this.was_deleted(id)));
          return this.revisions.unsaved.size === 0;
        }),
      );
    take_in();
    store.on_change(take_in);
  }

  find(id: string): GameRecord | undefined {
    return this.revisions.current.get(id);
  }

  was_deleted(id: string): boolean {
    return this.revisions.was_deleted(id);
  }

  /** Reads now what other tabs have written, without waiting to be told. */
  refresh() {
    this.change(() => undefined);
  }

  /** Stores what became of `base`, or a new game. The record has another id if it is a separate game. */
  save(game: Omit<KeptGame, 'updated'>, base?: GameRecord): GameRecord {
    this.protect();
    return this.change(() => {
      const kept = this.find(game.id);
      // Another tab has made the same move.
      if (kept && same_line(kept, game) && kept.opening?.taken === game.opening?.taken) return kept;
      const next = { ...game, updated: Math.max(Date.now(), (this.records.peek()[0]?.updated ?? 0) + 1) };
      const builds_on_it = kept?.revision === base?.revision && !kept?.result && !this.was_deleted(game.id);
      return builds_on_it ? this.revisions.put(next, kept) : this.revisions.put({ ...next, id: new_id() });
    });
  }

  /** Says which side of a live game was this browser's. */
  claim(record: GameRecord, you: Player) {
    if (record.you !== you) this.change(() => this.revisions.put({ ...record, you }, record));
  }

  /** Brings in games from elsewhere, each once. It takes no move away from a game that is here. */
  merge(games: KeptGame[]): Merged[] {
    this.protect();
    return this.change(() => this.merge_each(games));
  }

  /** Takes back the revisions that were `unsaved` before the page was reloaded. */
  recover(records: GameRecord[]) {
    this.change(() => {
      for (const record of records.filter(({ id }) => !this.was_deleted(id))) {
        const kept = this.find(record.id);
        if (kept?.revision === record.replaces) this.revisions.put(record, kept);
        else this.merge_each([record]);
      }
    });
  }

  /** Returns the game as it last stood, which `merge` puts back. */
  remove(id: string): GameRecord | undefined {
    return this.change(() => {
      const kept = this.find(id);
      if (kept) this.revisions.delete(kept);
      return kept;
    });
  }

  /** Not before there is something to lose, since Firefox puts the question to the user. */
  private protect() {
    if (!this.asked_to_persist) void ask_to_persist();
    this.asked_to_persist = true;
  }

  private merge_each(games: KeptGame[]): Merged[] {
    // Two games of one list are different games, however alike they are.
    const ids = new Set(games.map(({ id }) => id));
    const others = [...this.revisions.current.values()].filter(({ id }) => !ids.has(id));
    return games.map((game) => {
      const namesake = this.find(game.id);
      const kin = [...(namesake ? [namesake] : []), ...others.filter((other) => same_origin(other, game))]
        // An earlier game of the list may have moved one on.
        .map((each) => this.find(each.id) ?? each);
      const whole = kin.find((each) => same_line(each, game)) ?? kin.find((each) => starts_with(each, game));
      if (whole) return { record: whole, changed: false };
      const start = kin.find((each) => starts_with(game, each));
      const id = start?.id ?? (namesake ? new_id() : game.id);
      const played_here = game.played_here || (start?.played_here ?? false);
      return { record: this.revisions.put({ ...game, id, played_here }, start), changed: true };
    });
  }

  private change<T>(action: () => T): T {
    this.revisions.refresh();
    const outcome = action();
    const newest_first = (a: GameRecord, b: GameRecord) => b.updated - a.updated;
    this.unsaved.value = [...this.revisions.unsaved].sort(newest_first);
    this.records.value = [...this.revisions.current.values()].sort(newest_first);
    return outcome;
  }
}
