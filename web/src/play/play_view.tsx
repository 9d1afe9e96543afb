import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { Board } from '../board/board';
import { board_opening } from '../board/board_extras';
import { DiscIcon } from '../board/disc';
import { NO_MARKS } from '../board/marks';
import type { Hint, Player } from '../engine/protocol';
import { same_rules } from '../game/lines';
import { is_drop, is_pending } from '../game/moves';
import {
  choice_words,
  HUMAN,
  lone_human,
  opening_words,
  player_name,
  rules_name,
  side_name,
  standing,
} from '../game/words';
import { InviteDialog } from '../live/invite_dialog';
import { Busy, Button } from '../ui/controls';
import { focus_board, use_keys } from '../ui/keys';
import { ShareDialog } from '../ui/share_dialog';
import { Stage } from '../ui/stage';
import { NewTerms, overlay_of, ThreatsNote, ThreatsSwitch, WhyButton } from '../ui/teaching';
import { NewGameDialog } from './new_game_dialog';
import type { Play } from './play';

function Seat({ play, side }: { play: Play; side: Player }) {
  const { position, request, actor } = play.session.value;
  const lit = position.result ? position.result.winner === side : actor === side;
  const ended = position.result?.winner === null ? 'drew' : lit ? 'winner' : 'lost';
  const playing = !lit ? 'waiting' : request ? 'thinking…' : 'to move';
  return (
    <div class={`seat ${side}${lit ? ' lit' : ''}`}>
      <DiscIcon player={side} />
      <p>
        <b>{player_name(play.seats, side)}</b>{' '}
        <small>
          {side_name(side)} · {position.result ? ended : playing}
        </small>
      </p>
    </div>
  );
}

function Advice({ app, hint, searching }: { app: App; hint: Hint; searching: boolean }) {
  const after = app.context.library.position(app.play.session.value.position, undefined, [hint.column]);
  return (
    <>
      <div class="standing advice">
        <h2>{hint.advice} </h2>
        <p>{hint.explanation}</p>
        {searching && <Busy>Looking deeper…</Busy>}
      </div>
      {hint.plan && !after.result && (
        <div class="actions">
          <WhyButton app={app} line={after} />
        </div>
      )}
      <NewTerms context={app.context} of={hint.reason} place={`hint ${after.columns.join()}`} />
    </>
  );
}

function remark_on({ play, context }: App): string {
  const session = play.session.value;
  const { history, rules, rules_text } = session.position;
  const opening = board_opening(context.library.catalogue, session);
  if (opening?.is_pending) return opening.text;
  if (history.length === 0) return rules_text || `Pick a column. Line up ${rules.connect} discs to win.`;
  const { taken } = session.opening;
  return `Move ${history.length + 1} · ${taken && history.length < 5 ? choice_words(taken, play.seats) : rules_name(rules)}`;
}

function Message({ app, invite }: { app: App; invite: () => void }) {
  const { play } = app;
  const { position, request, actor, opening, awaits_side } = play.session.value;
  const { seats } = play;
  const hint = play.hints.hint.value;
  const searching = play.hints.searching.value;
  if (position.result) {
    const rematch = () => {
      if (!app.live.rematch(play.place.id)) app.start_game(play.rematch());
      focus_board();
    };
    return (
      <div class="ending">
        <h2>{standing(position, seats)}</h2>
        {position.ending_note && <p>{position.ending_note}</p>}
        <div class="actions">
          <Button kind="primary" label="Rematch" on_press={rematch} />
          <Button label="Review" name="Review this game" on_press={() => app.review_game(play.game)} />
        </div>
      </div>
    );
  }
  if (hint) return <Advice app={app} hint={hint} searching={searching} />;
  if (searching) return <Busy>Looking for the best move…</Busy>;
  const prompt = is_pending(opening) ? opening_words(awaits_side, seats) : standing(position, seats);
  const invitation = remark_on(app);
  return (
    <div class="standing">
      <h2>{request ? `${player_name(seats, actor)} is thinking…` : prompt}</h2>
      <p class="quiet">
        {play.inexact.value ? 'Exact play was out of reach, so that move is an estimate.' : invitation}
      </p>
      {app.live.is_offered && position.history.length === 0 && (
        <div class="actions">
          <Button icon="friend" label="Play a friend" on_press={invite} />
        </div>
      )}
    </div>
  );
}

function Record({ app }: { app: App }) {
  const { players, rules } = app.play.game;
  const { archive, library } = app.context;
  const level = lone_human(players) && (players.x === HUMAN ? players.o : players.x);
  const { wins = 0, draws = 0, losses = 0 } = archive.results.value[level ?? ''] ?? {};
  const { standard } = library.catalogue;
  return (
    <>
      {level && (
        <section>
          <h2>
            Against {level}
            {!same_rules(rules, standard) && ` on ${rules_name(standard)}`}
          </h2>
          <dl class="figures">
            {Object.entries({ won: wins, drawn: draws, lost: losses }).map(([name, count]) => (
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
  const hint = play.hints.hint.value;
  const [dialog, set_dialog] = useState<'new' | 'share' | 'invite'>();
  const close = () => set_dialog(undefined);
  const undo = () => play.undo();
  const redo = () => play.redo();
  const ask = () => play.ask_for_hint();
  const choose = () => set_dialog('new');
  use_keys({ u: undo, r: redo, h: ask, n: choose, ArrowLeft: focus_board, ArrowRight: focus_board });

  const marks = hint
    ? {
        threats: hint.reason.cells,
        supports: hint.reason.supporting_cells,
        ghosts: [],
        star: is_drop(hint.column) ? { ...hint.cell, player: position.to_move } : undefined,
      }
    : NO_MARKS;

  return (
    <>
      <Stage
        name="play"
        head={
          <div class="seats">
            <Seat play={play} side="x" />
            <Seat play={play} side="o" />
          </div>
        }
        board={
          <Board
            position={position}
            active={play.can_move}
            opening={board_opening(app.context.library.catalogue, session)}
            marks={{ ...marks, overlay: overlay_of(app.context, position) }}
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
            <ThreatsSwitch kind="tool" context={app.context} />
            <Button kind="tool" icon="share" label="Share" on_press={() => set_dialog('share')} />
            <Button kind="tool" icon="plus" label="New" name="New game" shortcut="N" on_press={choose} />
          </>
        }
        message={
          <>
            <Message app={app} invite={() => set_dialog('invite')} />
            <ThreatsNote context={app.context} position={position} />
          </>
        }
        more={<Record app={app} />}
      />
      {dialog === 'new' && <NewGameDialog app={app} on_close={close} />}
      {dialog === 'invite' && <InviteDialog app={app} on_close={close} />}
      {dialog === 'share' && <ShareDialog app={app} game={play.game} on_close={close} />}
    </>
  );
}
