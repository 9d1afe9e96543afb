// Which kept game comes onto the board: for a link, for the bare address, and after a change in another tab.

import type { App } from '../app/app';
import type { Game, Line } from '../engine/protocol';
import { same_line, same_players, starts_with } from '../game/lines';
import { is_pending } from '../game/moves';
import { HUMAN, lone_human, SIDES } from '../game/words';
import { place_in } from '../storage/history_entry';
import { kept_game, type GameRecord } from '../storage/record';
import { game_like } from './play';

/**
 * A link has no id. It is of the newest game that it repeats, or continues by a friend's move; or else it is
 * an older link of a game that has gone on. Nothing is lost if this is wrong: looking at a game changes
 * nothing, and a different move starts a separate one.
 */
function game_of_link(games: GameRecord[], linked: Game): GameRecord | undefined {
  if (linked.columns.length === 0) return undefined;
  const candidates = games.filter(
    ({ players, opening }) =>
      same_players(players, linked.players) &&
      opening?.rule === linked.opening?.rule &&
      (is_pending(opening) || opening?.taken === linked.opening?.taken),
  );
  const between_people = SIDES.every((side) => linked.players[side] === HUMAN);
  const is_answered = (game: GameRecord) =>
    !game.result &&
    between_people &&
    linked.columns.length === game.columns.length + 1 &&
    starts_with(linked, game);
  return (
    candidates.find((game) => same_line(game, linked) || is_answered(game)) ??
    candidates.find((game) => starts_with(game, linked))
  );
}

/** `state` is that of the link's history entry. */
export function open_game_link(app: App, linked: Game, state: unknown) {
  const { play } = app;
  const { archive, library } = app.context;
  const place = place_in(state, linked);
  const record = game_of_link(archive.games.value, linked);
  if (place) {
    play.return_to(place);
    report_if_deleted(app, place.id);
  } else if (!record) {
    // Somebody else's moves against the computer are a position to start from, and no result of ours.
    play.start({ ...linked, preset_moves: lone_human(linked.players) ? linked.columns.length : 0 });
    play.keep(false);
  } else if (
    linked.columns.length > record.columns.length ||
    (is_pending(record.opening) && linked.opening?.taken)
  ) {
    const { columns, opening } = linked;
    const answered = kept_game(library, { ...record, columns, opening }, record.id);
    play.open(archive.save({ ...answered, played_here: record.played_here }, record));
  } else {
    look_at(app, record, linked);
  }
}

/** Opens a kept game at the position that `start` reaches. */
export function look_at(app: App, record: GameRecord, start: Line) {
  const { play, context } = app;
  play.open(record, start.columns.length);
  if (same_line(record, play.game)) return;
  const run = () => app.show_game(() => play.return_to({ id: record.id, game: record, behind: false }));
  const text = 'A game of yours goes on from this position.';
  context.messages.notify({ topic: 'input', text, action: { label: 'Go to its last move', run } });
}

/** The game last played in, unless it is over and an unfinished one has come since. */
export function open_last_game({ context, play }: App) {
  const records = context.archive.records.value;
  const played = records.find(({ played_here }) => played_here);
  const last = played && !played.result ? played : records.find((each) => each === played || !each.result);
  if (last?.result) play.start(game_like(last));
  else if (last) play.open(last);
}

export function follow_archive(app: App) {
  const { id } = app.play.place;
  try {
    if (!app.play.catch_up() || app.router.view.value !== 'play') return;
  } catch (error) {
    app.refuse('the game from another tab', error);
    return;
  }
  report_if_deleted(app, id);
  app.play.announce();
  app.play.resume();
}

function report_if_deleted({ context }: App, id: string) {
  if (context.archive.was_deleted(id)) context.messages.tell('That game was deleted. This is a new one.');
}
