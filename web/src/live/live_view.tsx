import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { Board } from '../board/board';
import { board_opening } from '../board/board_extras';
import { DiscIcon } from '../board/disc';
import { ghosts_of, NO_MARKS } from '../board/marks';
import type { Player } from '../engine/protocol';
import { as_sentence, counted, player_name, side_name, SIDES } from '../game/words';
import { NewGameDialog } from '../play/new_game_dialog';
import { Busy, Button, Dialog } from '../ui/controls';
import { focus_board, use_keys } from '../ui/keys';
import { Stage } from '../ui/stage';
import { GameLink } from './game_link';
import { seats_at, type LiveGame } from './live_game';
import { Lobby } from './lobby';
import type { Ask, ClientView, Table } from './protocol';

interface TableProps {
  app: App;
  live: LiveGame;
  view: ClientView;
  table: Table;
}

/** What a button needs to ask for something. */
const asking = ({ live, table }: TableProps, input: Ask) => ({
  enabled: table.can.includes(input),
  on_press: () => live.input({ input }),
});

function LiveSeat({ live, view: { is_online }, table, side }: TableProps & { side: Player }) {
  const { state, position, game, you } = table;
  const lit = (position.result?.winner ?? state.to_move) === side;
  const presence = !is_online ? 'unknown' : state.connected[side] ? 'online' : 'away';
  const clock = live.clocks.value?.[side];
  return (
    <div class={`seat ${side}${lit ? ' lit' : ''}`}>
      <DiscIcon player={side} />
      <p>
        <b>{player_name(seats_at(table), side)}</b>{' '}
        <small class={presence === 'away' ? 'problem' : undefined}>
          {side !== you ? presence : !is_online ? 'offline' : game.players[`${side}_name`] ? 'you' : 'online'}
        </small>
      </p>
      {clock && (
        <span
          class={`clock${!is_online ? ' quiet' : clock.is_short ? ' problem' : ''}`}
          role="timer"
          aria-label={`Time left for ${side_name(side)}`}
        >
          {clock.text}
        </span>
      )}
    </div>
  );
}

function Facts({ table }: { table: Table }) {
  const { score, round, watchers } = table.state;
  // Right-to-left names would otherwise change places with the points.
  const points = (side: Player) => (
    <>
      <bdi>{player_name(seats_at(table), side)}</bdi> {score[side]}
    </>
  );
  return (
    <p class="quiet">
      {round > 1 || table.position.result
        ? [points('x'), ', ', points('o')]
        : `Move ${table.game.columns.length + 1}`}
      {score.draws > 0 && ` · ${counted(score.draws, 'draw')}`}
      {table.you && watchers > 0 && ` · ${watchers} watching`}
    </p>
  );
}

function Message(props: TableProps) {
  const { app, view, table } = props;
  const { position, game, is_asked } = table;
  const remarks = `${position.ending_note} ${table.remarks}`.trim();
  return (
    <div class="standing">
      <h2>{table.standing}</h2>
      {view.trouble ? <Busy>{view.trouble}</Busy> : remarks && <p>{remarks}</p>}
      <Facts table={table} />
      {table.advice && <p class="quiet">{table.advice}</p>}
      <div class="actions">
        {is_asked && <Button kind="primary" label="Accept" {...asking(props, 'accept')} />}
        {is_asked && <Button label="Decline" {...asking(props, 'decline')} />}
        {position.result && table.you && !is_asked && (
          <Button kind="primary" label="Rematch" {...asking(props, 'rematch')} />
        )}
        {position.result && game.columns.length > 0 && (
          <Button label="Review" name="Review this game" on_press={() => app.review_game(game)} />
        )}
      </div>
    </div>
  );
}

function LiveTable(props: TableProps) {
  const { app, live, view, table } = props;
  const { state, position, pending_move } = table;
  const { library } = app.context;
  const [dialog, set_dialog] = useState<'new' | 'share' | 'resign'>();
  const close = () => set_dialog(undefined);
  const choose = () => set_dialog('new');
  const take_back = asking(props, 'takeback');
  const resign = () => {
    close();
    live.input({ input: 'resign' });
  };
  use_keys({
    u: take_back.enabled ? take_back.on_press : undefined,
    n: choose,
    ArrowLeft: focus_board,
    ArrowRight: focus_board,
  });

  return (
    <>
      <Stage
        name="play live"
        head={
          <div class="seats">
            {SIDES.map((side) => (
              <LiveSeat {...props} side={side} />
            ))}
          </div>
        }
        board={
          <Board
            position={position}
            active={table.you !== null && table.you === state.to_move && !table.is_sending}
            opening={board_opening(library.catalogue, state)}
            marks={{
              ...NO_MARKS,
              ghosts: pending_move === null ? [] : ghosts_of(library, position, [pending_move]),
            }}
            objection={view.refusal && as_sentence(view.refusal)}
            on_drop={(move) => {
              live.input({ input: 'move', move });
              return undefined;
            }}
          />
        }
        tools={
          <>
            <Button kind="tool" icon="undo" label="Take back" shortcut="U" {...take_back} />
            <Button kind="tool" icon="draw" label="Draw" name="Offer a draw" {...asking(props, 'draw')} />
            <Button
              kind="tool"
              icon="flag"
              label="Resign"
              {...asking(props, 'resign')}
              on_press={() => set_dialog('resign')}
            />
            <Button kind="tool" icon="share" label="Share" on_press={() => set_dialog('share')} />
            <Button kind="tool" icon="plus" label="New" name="New game" shortcut="N" on_press={choose} />
          </>
        }
        message={<Message {...props} />}
      />
      {dialog === 'new' && <NewGameDialog app={app} on_close={close} />}
      {dialog === 'share' && (
        <Dialog title="Let others watch" on_close={close}>
          <GameLink app={app} game={live.id} />
        </Dialog>
      )}
      {dialog === 'resign' && !position.result && (
        <Dialog title="Resign?" on_close={close} submit={{ label: 'Resign this game', run: resign }}>
          <p class="quiet">Your friend wins this game. You can still play a rematch.</p>
        </Dialog>
      )}
    </>
  );
}

export function LiveView({ app }: { app: App }) {
  const live = app.live.current.value;
  const view = live?.view.value;
  if (!live || !view) return null;
  const { table } = view;
  if (!table || table.state.free_seat || view.failure) return <Lobby app={app} live={live} />;
  return <LiveTable key={`${view.id} ${table.state.round}`} {...{ app, live, view, table }} />;
}
