import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../app/app';
import { Board } from '../board/board';
import { DiscIcon } from '../board/disc';
import { NO_MARKS } from '../board/marks';
import { branch_of, same_rules } from '../game/lines';
import { move_word } from '../game/moves';
import { capitalised, player_name, rules_name, SIDES, standing, type Seats } from '../game/words';
import { new_game } from '../play/play';
import { Busy, Button, Stepper } from '../ui/controls';
import { CurrentGame } from '../ui/current_game';
import { is_typing, stepping_keys, use_keys } from '../ui/keys';
import { MoveList } from '../ui/move_list';
import { ShareDialog } from '../ui/share_dialog';
import { Stage } from '../ui/stage';
import { overlay_of, ThreatsNote, ThreatsSwitch, WhyButton } from '../ui/teaching';
import { best_columns, type Analysis } from './analysis';
import { read_pasted, refuse_or_ask } from './paste';
import { PasteDialog } from './paste_dialog';

function ValueList({ analysis, best }: { analysis: Analysis; best: number[] }) {
  const { legal } = analysis.position.value;
  if (legal.length === 0) return null;
  return (
    <section>
      <h2>Columns</h2>
      <ul class="value-list" aria-label="Column values">
        {legal.map((column) => {
          const value = analysis.values.value[column];
          return (
            <li class={value?.outcome}>
              <b>{move_word(column)}</b> <span>{value ? capitalised(value.text) : 'Searching…'}</span>{' '}
              {best.includes(column) && <em>best</em>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const Matchup = ({ seats }: { seats: Seats }) => (
  <section>
    <h2>Players</h2>
    <div class="sides">
      {SIDES.map((side) => (
        <h3>
          <DiscIcon player={side} /> {player_name(seats, side)}
        </h3>
      ))}
    </div>
  </section>
);

export function AnalyseView({ app }: { app: App }) {
  const { analysis, context } = app;
  const position = analysis.position.value;
  const line = analysis.line.value;
  const { history, rules } = context.library.position(line);
  const ply = analysis.ply.value;
  const best = analysis.complete.value ? best_columns(analysis.values.value) : [];
  const is_proved = analysis.values.value[best[0] ?? -1]?.estimated === false;
  const featured = position.result ? position.result.winner : position.to_move;
  const { players } = analysis.state;
  const [dialog, set_dialog] = useState<'paste' | 'share'>();
  const close = () => set_dialog(undefined);
  const go_to = (target: number) => analysis.go_to(target);
  use_keys(stepping_keys(ply, history.length, go_to));

  useLayoutEffect(() => {
    const open = (text: string, to_move?: string) => {
      try {
        app.open_pasted(read_pasted(app.context.library, text, rules, to_move));
      } catch (error) {
        refuse_or_ask(app, `what you pasted as ${rules_name(rules)}`, error, (side) => open(text, side));
      }
    };
    const paste = (event: ClipboardEvent) => {
      if (!is_typing(event)) open(event.clipboardData?.getData('text') ?? '');
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  });

  const play_from_here = () => app.play_from(branch_of(line, ply), analysis.players);
  const edit = () => {
    app.editor.load(app.editor.cells_of(position.discs));
    app.go('editor');
  };

  return (
    <>
      <Stage
        name="analyse"
        head={
          <div class="title">
            {featured && <DiscIcon player={featured} />}
            <h2>{standing(position)}</h2>
            <span class="quiet progress">
              {ply} / {history.length}
              <small>{rules_name(rules)}</small>
            </span>
          </div>
        }
        board={
          <Board
            position={position}
            active={!position.result}
            marks={{ ...NO_MARKS, overlay: overlay_of(context, position) }}
            values={analysis.values.value}
            best={best}
            on_drop={(column) => analysis.drop(column)}
          />
        }
        tools={
          <>
            <Stepper ply={ply} plies={history.length} go_to={go_to} />
            <Button kind="tool" icon="paste" label="Paste" on_press={() => set_dialog('paste')} />
            <Button kind="tool" icon="share" label="Share" on_press={() => set_dialog('share')} />
          </>
        }
        message={
          <>
            {analysis.complete.value ? (
              <p class="lead">
                {analysis.verdict || `${position.ending_note} Step back to try other moves.`.trim()}
              </p>
            ) : (
              <Busy>Valuing each column…</Busy>
            )}
            {analysis.complete.value && analysis.searching.value && <Busy>Looking deeper…</Busy>}
            <div class="actions">
              {analysis.branch !== undefined && (
                <Button icon="undo" label="Return to the game" on_press={() => analysis.return_to_game()} />
              )}
              {!position.result && <Button icon="play" label="Play from here" on_press={play_from_here} />}
              {is_proved && !rules.variant && <WhyButton app={app} line={position} />}
              <ThreatsSwitch context={context} />
            </div>
            <ThreatsNote context={context} position={position} />
          </>
        }
        more={
          <>
            {(players.x_name ?? players.o_name) && <Matchup seats={{ ...players, you: null }} />}
            <ValueList analysis={analysis} best={best} />
            <MoveList moves={history} ply={ply} go_to={go_to} branch={analysis.branch} />
            {same_rules(rules, app.editor.rules) && <Button label="Edit this position" on_press={edit} />}
            <CurrentGame
              app={app}
              shown={analysis.state.game}
              label="Analyse"
              open={(game) => app.analyse(game, game.players)}
            />
          </>
        }
      />
      {dialog === 'paste' && <PasteDialog app={app} on_close={close} />}
      {dialog === 'share' && (
        <ShareDialog app={app} game={{ ...new_game(rules, analysis.players), ...line }} on_close={close} />
      )}
    </>
  );
}
