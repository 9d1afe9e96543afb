// Games as files, to and from the user's disk.

import type { Context } from '../app/context';
import type { Game } from '../engine/protocol';
import { counted } from '../game/words';
import { read_backup, write_backup } from './backup';
import { download, today } from './download';

const download_json = (name: string, text: string) =>
  download(name, 'json', new Blob([text], { type: 'application/json' }));

const left_out = (faults: string[]) =>
  faults.length === 0 ? '' : ` Left out ${counted(faults.length, 'damaged game')} (${faults[0] ?? ''}).`;

/** The same file that the terminal program saves and resumes. */
export function download_game({ library }: Context, game: Game) {
  download_json(`connect4-${game.started.slice(0, 16)}`, library.call('write_game', game));
}

export function export_games({ library, archive, messages }: Context) {
  const games = archive.games.value;
  const { text, faults } = write_backup(library, games);
  download_json(`connect4-games-${today()}`, text);
  const exported = `Exported ${counted(games.length - faults.length, 'game')}.`;
  messages.tell(exported + left_out(faults));
}

/** False if the file is no list of games. Throws Refusal. */
export async function import_games({ library, archive, messages }: Context, file: Blob): Promise<boolean> {
  const backup = await read_backup(library, file);
  if (!backup) return false;
  const merged = archive.merge(backup.sound);
  const known = merged.filter(({ changed }) => !changed).length;
  const imported = `Imported ${counted(merged.length - known, 'game')}`;
  const already = known === 0 ? '.' : `; ${counted(known, 'was', 'were')} already here.`;
  messages.tell(imported + already + left_out(backup.faults));
  return true;
}
