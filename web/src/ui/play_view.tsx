import { useState } from 'preact/hooks';
import type { Hint, Player, Session } from '../engine/protocol';
import type { App } from '../model/app';
import { coach_words, lone_human, player_name, rules_name, side_name, standing } from '../model/words';
import { Board } from './board';
import { Busy, Button } from './controls';
import { DiscIcon } from './disc';
import { focus_board, use_keys } from './keys';
import { NO_MARKS } from './marks';
import { NewGameDialog } from './new_game_dialog';
import { ShareDialog } from './share_dialog';
import { Stage } from './stage';

function Seat({ session, side }: { session: Session; side: Player }) {
  const { position, players, request } = session;
  const lit = position.result ? position.result === side : position.to_move === side;
  const idle = side === 'x' ? 'first' : 'second';
  return (
    <div class={`seat ${side}${lit ? ' lit' : ''}`}>
      <DiscIcon player={side} />
      <p>
        <b>{player_name(players, side)}</b>
        <span class="unseen"> as {side_name(side)}, </span>
        <small>{!lit ? idle : position.result ? 'winner' : request ? 'thinking…' : 'to move'}</small>
      </p>
    </div>
  );
}

/** The first sentence names the move, and the rest give the reason. */
function Advice({ hint }: { hint: Hint }) {
  const [move, ...reason] = coach_words(hint.text).split('. ');
  return (
    <div class="standing advice">
      <h2>{move}. </h2>
      <p>{reason.join('. ')}</p>
    </div>
  );
}

function Message({ app }: { app: App }) {
  const { play } = app;
  const { position, players, request } = play.session.value;
  const hint = play.hint.value;
  if (position.result) {
    const rematch = () => {
      app.start_game(play.rematch());
      focus_board();
    };
    return (
      <div class="ending">
        <h2>{standing(position, players)}</h2>
        <div class="actions">
          <Button kind="primary" label="Rematch" on_press={rematch} />
          <Button label="Review" name="Review this game" on_press={() => app.go('review')} />
        </div>
      </div>
    );
  }
  if (hint === 'thinking') return <Busy>Looking for the best move…</Busy>;
  if (hint) return <Advice hint={hint} />;
  const invitation =
    position.discs.length > 0
      ? `Move ${position.discs.length + 1} · ${rules_name(position.rules)}`
      : `Pick a column. Line up ${position.rules.connect} discs to win.`;
  return (
    <div class="standing">
      <h2>
        {request ? `${player_name(players, position.to_move)} is thinking…` : standing(position, players)}
      </h2>
      <p class="quiet">
        {play.inexact.value ? 'Exact play was out of reach, so that move is an estimate.' : invitation}
      </p>
    </div>
  );
}

function Record({ app }: { app: App }) {
  const { players } = app.play.session.value;
  const { levels } = app.context.library.catalogue;
  const level = lone_human(players) && levels.find(({ name }) => name === players.x || name === players.o);
  const tally = level && app.context.archive.tally(level.name);
  return (
    <>
      {tally && (
        <section>
          <h2>Against {level.name}</h2>
          <dl class="figures">
            {Object.entries(tally).map(([name, count]) => (
              <div>
                <dt>{name}</dt>
                <dd>{count}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <p class="quiet shortcuts">
        <span>
          <kbd>1</kbd>–<kbd>{Math.min(9, app.play.game.rules.width)}</kbd> drop
        </span>
        {['undo', 'redo', 'hint', 'new'].map((action) => (
          <span>
            <kbd>{action.charAt(0).toUpperCase()}</kbd> {action}
          </span>
        ))}
      </p>
    </>
  );
}

export function PlayView({ app }: { app: App }) {
  const { play } = app;
  const session = play.session.value;
  const { position } = session;
  const hint = play.hint.value;
  const [dialog, set_dialog] = useState<'new' | 'share'>();
  const close = () => set_dialog(undefined);
  const undo = () => play.undo();
  const redo = () => play.redo();
  const ask = () => play.ask_for_hint();
  const choose = () => set_dialog('new');
  use_keys({ u: undo, r: redo, h: ask, n: choose, ArrowLeft: focus_board, ArrowRight: focus_board });

  const marks =
    hint && hint !== 'thinking'
      ? {
          threats: hint.reason.cells,
          supports: hint.reason.supporting_cells,
          ghosts: [],
          star: { ...hint.cell, player: position.to_move },
        }
      : NO_MARKS;

  return (
    <>
      <Stage
        name="play"
        head={
          <div class="seats">
            <Seat session={session} side="x" />
            <Seat session={session} side="o" />
          </div>
        }
        board={
          <Board
            position={position}
            active={play.can_hint}
            marks={marks}
            on_drop={(column) => play.drop(column)}
          />
        }
        tools={
          <>
            <Button
              kind="tool"
              icon="undo"
              label="Undo"
              shortcut="U"
              enabled={session.can_undo}
              on_press={undo}
            />
            <Button
              kind="tool"
              icon="redo"
              label="Redo"
              shortcut="R"
              enabled={session.can_redo}
              on_press={redo}
            />
            <Button
              kind="tool"
              icon="hint"
              label="Hint"
              shortcut="H"
              enabled={play.can_hint}
              on_press={ask}
            />
            <Button kind="tool" icon="share" label="Share" on_press={() => set_dialog('share')} />
            <Button kind="tool" icon="plus" label="New" name="New game" shortcut="N" on_press={choose} />
          </>
        }
        message={<Message app={app} />}
        more={<Record app={app} />}
      />
      {dialog === 'new' && <NewGameDialog app={app} on_close={close} />}
      {dialog === 'share' && <ShareDialog app={app} game={play.game} on_close={close} />}
    </>
  );
}
