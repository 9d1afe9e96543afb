import { useRef, useState } from 'preact/hooks';
import type { App } from '../app/app';
import { capitalised, counted, player_name, rules_name, seats_of, side_name } from '../game/words';
import { LiveGames } from '../live/live_games';
import { REPLACED } from '../live/results';
import type { GameRecord } from '../storage/record';
import { download_game, export_games } from '../storage/transfer';
import { Button } from '../ui/controls';
import { open_file } from './open_file';

const PAGE = 20;

function result_name(record: GameRecord): string {
  const { you } = seats_of(record);
  if (record.id.startsWith(REPLACED)) return 'Replaced';
  if (!record.result) return 'Ongoing';
  const { winner } = record.result;
  if (!winner) return 'Draw';
  if (!you) return `${side_name(winner)} won`;
  return winner === you ? 'Won' : 'Lost';
}

function Row({ app, record }: { app: App; record: GameRecord }) {
  const { archive, messages } = app.context;
  const date = new Date(record.started);
  const when = Number.isNaN(date.getTime())
    ? []
    : [date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })];
  const seats = seats_of(record);
  const title = `${player_name(seats, 'x')} vs ${player_name(seats, 'o')}`;
  const size = rules_name(record.rules, 'briefly');
  const with_game = (action: (game: GameRecord) => void) => () => {
    try {
      action(record);
    } catch (error) {
      app.refuse('that game', error);
    }
  };
  const remove = () => {
    const removed = archive.remove(record.id);
    const action = removed && { label: 'Undo', run: () => archive.merge([removed]) };
    messages.notify({ topic: 'deleted', text: `Deleted ${title}.`, action });
    document.querySelector('main')?.focus();
  };
  return (
    <li>
      <button type="button" class="game" onClick={with_game((game) => app.open_game(game))}>
        <span class={`badge ${result_name(record).toLowerCase()}`}>{result_name(record)}</span>
        <span>
          <b>{title}</b>{' '}
          <small>
            {[...when, size].join(' · ')} · <span class="fact">{counted(record.columns.length, 'move')}</span>
          </small>
        </span>
      </button>
      <Button
        kind="icon"
        icon="review"
        label="Review"
        name={`Review ${title}`}
        on_press={with_game((game) => app.review_game(game))}
      />
      <Button
        kind="icon"
        icon="download"
        label="Download"
        name={`Download ${title}`}
        on_press={with_game((game) => download_game(app.context, game))}
      />
      <Button kind="icon" icon="trash" label="Delete" name={`Delete ${title}`} on_press={remove} />
    </li>
  );
}

function Results({ app }: { app: App }) {
  const rows = Object.entries(app.context.archive.results.value);
  if (rows.length === 0) return null;
  return (
    <table class="results" aria-label="Results">
      <caption class="quiet">Whole games on the standard board</caption>
      <thead>
        <tr>
          {['Opponent', 'Won', 'Drawn', 'Lost'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([level, { wins, draws, losses }]) => (
          <tr>
            <th scope="row">{capitalised(level)}</th>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GamesView({ app }: { app: App }) {
  const games = app.context.archive.games.value;
  const unsaved = app.context.archive.unsaved.value.length;
  const chooser = useRef<HTMLInputElement>(null);
  const [shown, set_shown] = useState(PAGE);
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Emptied, or choosing the same file again would not count as a change.
    if (file) void open_file(app, file).then(() => (input.value = ''));
  };
  return (
    <div class="sheet">
      <div class="title">
        <h2>Your games</h2>
        <div class="actions">
          <Button icon="plus" label="Open a file" on_press={() => chooser.current?.click()} />
          {games.length > 0 && (
            <Button icon="download" label="Export all" on_press={() => export_games(app.context)} />
          )}
        </div>
        <input ref={chooser} type="file" hidden onChange={open} />
      </div>
      {unsaved > 0 && (
        <p class="problem">
          The browser would not store {counted(unsaved, 'game')} of these. Export them before you close this
          tab.
        </p>
      )}
      <LiveGames app={app} />
      <Results app={app} />
      {games.length > 0 && (
        <ul class="games" aria-label="Games">
          {games.slice(0, shown).map((record) => (
            <Row key={record.id} app={app} record={record} />
          ))}
        </ul>
      )}
      {games.length > shown && <Button label="Show more" on_press={() => set_shown(shown + PAGE)} />}
      <p class="quiet">
        Games that you play are kept here, in this browser only. Export all makes one file of them, and Open a
        file imports it.
      </p>
    </div>
  );
}
