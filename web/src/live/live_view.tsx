import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { Board } from '../board/board';
import { board_opening } from '../board/board_extras';
import { is_pending } from '../game/moves';
import { counted, opening_words, player_name, SIDES, standing } from '../game/words';
import { NewGameDialog } from '../play/new_game_dialog';
import { Busy, Button, Dialog } from '../ui/controls';
import { focus_board, use_keys } from '../ui/keys';
import { Stage } from '../ui/stage';
import { GameLink } from './game_link';
import { is_asked, is_my_turn, type LiveGame, type Shown } from './live_game';
import { LiveSeat } from './live_seat';
import { Lobby } from './lobby';
import type { Offer } from './protocol';
import { cause_words, offer_words } from './words';

interface TableProps {
  app: App;
  live: LiveGame;
  shown: Shown;
}

function facts({ state: { score, round, result, watchers, moves }, seats }: Shown): string {
  const tally = SIDES.map((side) => `${player_name(seats, side)} ${score[side]}`).join(', ');
  return [
    round > 1 || result ? tally : `Move ${moves.length + 1}`,
    score.draws > 0 && counted(score.draws, 'draw'),
    !seats.you ? 'You are watching' : watchers > 0 && `${watchers} watching`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Message({ app, live, shown }: TableProps) {
  const { state, seats, position, game } = shown;
  if (live.trouble.value && !state.result) return <Busy>{live.trouble.value}</Busy>;
  const asked = is_asked(shown);
  const offer = offer_words(state, seats);
  const remarks = [
    position.ending_note,
    cause_words(state, seats),
    live.trouble.value || live.news.value,
    offer,
  ].filter(Boolean);
  return (
    <div class="standing">
      <h2>
        {is_pending(state.opening) && !state.result
          ? opening_words(state.awaits_side, seats)
          : standing(position, seats)}
      </h2>
      <p class={remarks.length > 0 ? undefined : 'quiet'}>{remarks.join(' ') || facts(shown)}</p>
      <div class="actions">
        {asked && <Button kind="primary" label="Accept" on_press={() => live.send({ type: 'accept' })} />}
        {asked && <Button label="Decline" on_press={() => live.send({ type: 'decline' })} />}
        {state.result && seats.you && !asked && (
          <Button
            kind="primary"
            label="Rematch"
            enabled={!state.offer}
            on_press={() => live.send({ type: 'offer', offer: 'rematch' })}
          />
        )}
        {state.result && game.columns.length > 0 && (
          <Button label="Review" name="Review this game" on_press={() => app.review_game(game)} />
        )}
      </div>
    </div>
  );
}

function Table({ app, live, shown }: TableProps) {
  const { state, seats, position } = shown;
  const [dialog, set_dialog] = useState<'new' | 'share' | 'resign'>();
  const close = () => set_dialog(undefined);
  const online = !live.trouble.value;
  const playing = online && seats.you !== null && !state.result;
  const can_offer = playing && !state.offer;
  const can_take_back =
    can_offer && !is_pending(state.opening) && position.history.some(({ player }) => player === seats.you);
  const offer = (what: Offer) => () => live.send({ type: 'offer', offer: what });
  const choose = () => set_dialog('new');
  const resign = () => {
    close();
    live.send({ type: 'resign' });
  };
  use_keys({
    u: can_take_back ? offer('takeback') : undefined,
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
              <LiveSeat shown={shown} side={side} online={online} />
            ))}
          </div>
        }
        board={
          <Board
            position={position}
            active={online && is_my_turn(shown)}
            opening={board_opening(app.context.library.catalogue, state)}
            on_drop={(column) => live.drop(column)}
          />
        }
        tools={
          <>
            <Button
              kind="tool"
              icon="undo"
              label="Take back"
              shortcut="U"
              enabled={can_take_back}
              on_press={offer('takeback')}
            />
            <Button
              kind="tool"
              icon="draw"
              label="Draw"
              name="Offer a draw"
              enabled={can_offer}
              on_press={offer('draw')}
            />
            <Button
              kind="tool"
              icon="flag"
              label="Resign"
              enabled={playing}
              on_press={() => set_dialog('resign')}
            />
            <Button kind="tool" icon="share" label="Share" on_press={() => set_dialog('share')} />
            <Button kind="tool" icon="plus" label="New" name="New game" shortcut="N" on_press={choose} />
          </>
        }
        message={<Message app={app} live={live} shown={shown} />}
      />
      {dialog === 'new' && <NewGameDialog app={app} on_close={close} />}
      {dialog === 'share' && (
        <Dialog title="Let others watch" on_close={close}>
          <GameLink app={app} game={live.id.value} />
        </Dialog>
      )}
      {dialog === 'resign' && playing && (
        <Dialog title="Resign?" on_close={close} submit={{ label: 'Resign this game', run: resign }}>
          <p class="quiet">Your friend wins this game. You can still play a rematch.</p>
        </Dialog>
      )}
    </>
  );
}

export function LiveView({ app }: { app: App }) {
  const live = app.live.current.value;
  if (!live) return null;
  const shown = live.shown.value;
  if (!shown || shown.state.free_seat || live.failure.value) return <Lobby app={app} live={live} />;
  return <Table key={`${live.id.value} ${shown.state.round}`} app={app} live={live} shown={shown} />;
}
