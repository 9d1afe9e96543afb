import { useLayoutEffect, useState } from 'preact/hooks';
import { best_columns, type Analysis } from '../model/analysis';
import type { App } from '../model/app';
import { new_game } from '../model/play';
import { coach_words, HUMAN, standing, TWO_PEOPLE } from '../model/words';
import { Board } from './board';
import { Busy, Button, Stepper } from './controls';
import { DiscIcon } from './disc';
import { is_typing, stepping_keys, use_keys } from './keys';
import { MoveList } from './move_list';
import { PasteDialog } from './paste_dialog';
import { ShareDialog } from './share_dialog';
import { Stage } from './stage';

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
              <b>{column + 1}</b> <span>{value ? coach_words(value.text) : 'Searching…'}</span>{' '}
              {best.includes(column) && <em>best</em>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function AnalyseView({ app }: { app: App }) {
  const { analysis, context } = app;
  const position = analysis.position.value;
  const { discs, rules, columns } = context.library.position(analysis.line.value);
  const ply = analysis.ply.value;
  const best = analysis.complete.value ? best_columns(analysis.values.value) : [];
  const [dialog, set_dialog] = useState<'paste' | 'share'>();
  const close = () => set_dialog(undefined);
  const go_to = (target: number) => analysis.go_to(target);
  use_keys(stepping_keys(ply, discs.length, go_to));

  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent) => {
      if (is_typing(event)) return;
      try {
        app.analyse(app.read_pasted(event.clipboardData?.getData('text') ?? ''));
      } catch (error) {
        app.refuse('what you pasted', error);
      }
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, [app]);

  // Against the last opponent, taking the side to move.
  const play_from_here = () => {
    const last = app.play.game.players;
    const players = last[position.to_move] === HUMAN ? last : { x: last.o, o: last.x };
    app.start_game({ ...new_game(rules, players), columns: position.columns, preset_moves: ply });
  };

  return (
    <>
      <Stage
        name="analyse"
        head={
          <div class="title">
            {position.result !== 'draw' && <DiscIcon player={position.result ?? position.to_move} />}
            <h2>{standing(position)}</h2>
            <span class="quiet">
              {ply} / {discs.length}
            </span>
          </div>
        }
        board={
          <Board
            position={position}
            active={!position.result}
            values={analysis.values.value}
            best={best}
            on_drop={(column) => analysis.drop(column)}
          />
        }
        tools={
          <>
            <Stepper ply={ply} plies={discs.length} go_to={go_to} />
            <Button kind="tool" icon="paste" label="Paste" on_press={() => set_dialog('paste')} />
            <Button kind="tool" icon="share" label="Share" on_press={() => set_dialog('share')} />
          </>
        }
        message={
          <>
            {analysis.complete.value ? (
              <p class="lead">{analysis.verdict || 'Step back to try other moves.'}</p>
            ) : (
              <Busy>Valuing each column…</Busy>
            )}
            <div class="actions">
              {analysis.branch !== undefined && (
                <Button icon="undo" label="Return to the game" on_press={() => analysis.return_to_game()} />
              )}
              {!position.result && <Button icon="play" label="Play from here" on_press={play_from_here} />}
            </div>
          </>
        }
        more={
          <>
            <ValueList analysis={analysis} best={best} />
            <MoveList discs={discs} ply={ply} go_to={go_to} branch={analysis.branch} />
          </>
        }
      />
      {dialog === 'paste' && <PasteDialog app={app} on_close={close} />}
      {dialog === 'share' && (
        <ShareDialog app={app} game={{ ...new_game(rules, TWO_PEOPLE), columns }} on_close={close} />
      )}
    </>
  );
}
