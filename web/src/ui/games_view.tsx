import { useRef, useState } from 'preact/hooks';
import type { Game } from '../engine/protocol';
import type { App } from '../model/app';
import type { GameRecord } from '../model/archive';
import { capitalised, counted, lone_human, player_name } from '../model/words';
import { Button } from './controls';
import { download_game } from './share_dialog';

const PAGE = 20;

function result_name(record: GameRecord): string {
  const you = lone_human(record);
  if (!record.result) return 'Ongoing';
  if (record.result === 'draw') return 'Draw';
  if (!you) return `${record.result.toUpperCase()} won`;
  return record.result === you ? 'Won' : 'Lost';
}

function Row({ app, record }: { app: App; record: GameRecord }) {
  const { archive, library, messages } = app.context;
  const date = new Date(record.started);
  const day = Number.isNaN(date.getTime())
    ? []
    : [date.toLocaleDateString([], { month: 'short', day: 'numeric' })];
  const title = `${player_name(record, 'x')} vs ${player_name(record, 'o')}`;
  const size = record.size.replace('x', '×') + (record.connect === '4' ? '' : `, connect ${record.connect}`);
  const with_game = (action: (game: Game) => void) => () => {
    try {
      action(app.game_of(record));
    } catch (error) {
      app.refuse('that game', error);
    }
  };
  const remove = () => {
    archive.remove(record.id);
    const action = { label: 'Undo', run: () => archive.save(record) };
    messages.notify({ topic: 'deleted', text: `Deleted ${title}.`, action });
    document.querySelector('main')?.focus();
  };
  return (
    <li>
      <button type="button" class="game" onClick={with_game((game) => app.start_game(game, record.id))}>
        <span class={`badge ${result_name(record).toLowerCase()}`}>{result_name(record)}</span>
        <span>
          <b>{title}</b> <small>{[...day, size, counted(record.plies, 'move')].join(' · ')}</small>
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
        on_press={with_game((game) => download_game(library, game))}
      />
      <Button kind="icon" icon="trash" label="Delete" name={`Delete ${title}`} on_press={remove} />
    </li>
  );
}

function Results({ app }: { app: App }) {
  const { archive, library } = app.context;
  const rows = library.catalogue.levels
    .map(({ name }) => ({ name, ...archive.tally(name) }))
    .filter(({ won, drawn, lost }) => won + drawn + lost > 0);
  if (rows.length === 0) return null;
  return (
    <table class="results" aria-label="Results">
      <thead>
        <tr>
          {['Opponent', 'Won', 'Drawn', 'Lost'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, won, drawn, lost }) => (
          <tr>
            <th scope="row">{capitalised(name)}</th>
            <td>{won}</td>
            <td>{drawn}</td>
            <td>{lost}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GamesView({ app }: { app: App }) {
  const { games } = app.context.archive;
  const chooser = useRef<HTMLInputElement>(null);
  const [shown, set_shown] = useState(PAGE);
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Emptied, or choosing the same file again would not count as a change.
    if (file) void app.open_file(file).then(() => (input.value = ''));
  };
  return (
    <div class="sheet">
      <div class="title">
        <h2>Your games</h2>
        <Button icon="plus" label="Open a file" on_press={() => chooser.current?.click()} />
        <input ref={chooser} type="file" hidden onChange={open} />
      </div>
      <Results app={app} />
      {games.length === 0 ? (
        <p class="quiet">Games that you play are kept here, in this browser only.</p>
      ) : (
        <ul class="games" aria-label="Games">
          {games.slice(0, shown).map((record) => (
            <Row key={record.id} app={app} record={record} />
          ))}
        </ul>
      )}
      {games.length > shown && <Button label="Show more" on_press={() => set_shown(shown + PAGE)} />}
    </div>
  );
}
