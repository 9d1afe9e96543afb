import { notes_on, refuse_or_ask } from '../analyse/paste';
import type { App } from '../app/app';
import { look_at } from '../play/kept_games';
import { kept_game } from '../storage/record';
import { import_games } from '../storage/transfer';

/** Imports a list of games, or opens the one game or board in a file. */
export async function open_file(app: App, file: File, to_move?: string) {
  const { library, archive, messages } = app.context;
  try {
    if (await import_games(app.context, file)) return;
    const { max_file_bytes, standard } = library.catalogue;
    const bytes = new Uint8Array(await file.slice(0, max_file_bytes + 1).arrayBuffer());
    const { game, note } = library.read(bytes, standard, to_move);
    if (game.made_up && !game.started) {
      app.analyse(game, game.players);
    } else if (game.columns.length === 0) {
      app.start_game(game);
    } else {
      for (const { record } of archive.merge([kept_game(library, game)]))
        app.show_game(() => look_at(app, record, game));
    }
    messages.tell(...notes_on(game, note));
  } catch (error) {
    refuse_or_ask(app, file.name, error, (side) => void open_file(app, file, side));
  }
}
