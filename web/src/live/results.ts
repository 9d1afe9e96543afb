import type { Context } from '../app/context';
import { same_line } from '../game/lines';
import { now } from '../play/play';
import { kept_game, new_id } from '../storage/record';
import type { Round } from './protocol';
import type { HeldSeats } from './seats';

/** The live game that a kept game's id names. */
export function origin_of(id: string): { game: string; round: number } | undefined {
  const [, game, round] = /^live-([a-z\d]+)-(\d+)/.exec(id) ?? [];
  return game ? { game, round: Number(round) } : undefined;
}

/** Makes the kept games of a series agree with the server's, which a restored backup can change. */
export function file_results(
  { archive, library, messages }: Context,
  seats: HeldSeats,
  game: string,
  rounds: Round[],
) {
  const seat = seats.find(game);
  if (!seat) return;
  archive.refresh();
  const filed = () => archive.records.peek().filter(({ id }) => origin_of(id)?.game === game);
  const truths = rounds.map(({ number, game: played, you }) => ({
    number,
    you,
    ...kept_game(library, played),
  }));
  const outdated = filed().filter((record) => {
    const truth = truths.find(({ number }) => number === origin_of(record.id)?.round);
    const [ours, theirs] = [record.result, truth?.result];
    return (
      !truth || !same_line(record, truth) || ours?.winner !== theirs?.winner || ours?.cause !== theirs?.cause
    );
  });
  // A deleted id is never used again, so that no other tab can bring its game back.
  const corrections = (seat.corrections ?? 0) + outdated.length;
  if (outdated.length > 0) {
    seats.change(game, { corrections });
    for (const { id } of outdated) archive.remove(id);
    const run = () => archive.merge(outdated.map((record) => ({ ...record, id: new_id(), you: undefined })));
    const text =
      'The server has gone back to a backup, so a result no longer stands and has left your games.';
    messages.notify({ topic: 'deleted', text, action: { label: 'Keep a copy', run } });
  }
  for (const { number, you, ...truth } of truths) {
    const id = `live-${game}-${number}${corrections > 0 ? `-${corrections}` : ''}`;
    const kept = filed().find((record) => origin_of(record.id)?.round === number);
    if (!you || truth.columns.length === 0) continue;
    if (kept) archive.claim(kept, you);
    else if (!archive.was_deleted(id)) archive.save({ ...truth, id, you, started: now() });
  }
}
