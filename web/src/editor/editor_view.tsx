import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { board_style, BoardPicture } from '../board/board_picture';
import { NO_MARKS } from '../board/marks';
import { save_picture } from '../board/picture';
import { line_of } from '../game/lines';
import { side_name, standing, TWO_PEOPLE } from '../game/words';
import { new_game } from '../play/play';
import { Button } from '../ui/controls';
import { ShareDialog } from '../ui/share_dialog';
import { Stage } from '../ui/stage';
import type { Editor } from './editor';

const MARKS: Record<string, string> = { x: 'x', o: 'o', Delete: '.', Backspace: '.' };

/** A button over each cell. The arrow keys move between them. */
function Cells({ editor }: { editor: Editor }) {
  const { width } = editor.rules;
  const marks = editor.cells.value.split('');
  const [current, set_current] = useState(marks.length - Math.ceil(width / 2));
  const steer = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    const mark = MARKS[event.key];
    if (step) event.currentTarget.querySelectorAll('button')[current + step]?.focus();
    if (mark) editor.put(current, mark);
    if (step ?? mark) event.preventDefault();
  };
  return (
    <div class="cells" role="toolbar" aria-label="Board" onKeyDown={steer}>
      {marks.map((mark, index) => {
        const { column, row } = editor.cell_at(index);
        return (
          <button
            type="button"
            tabIndex={index === current ? 0 : -1}
            aria-label={`Column ${column + 1}, row ${row + 1}, ${mark === 'x' || mark === 'o' ? side_name(mark) : 'empty'}`}
            onFocus={() => set_current(index)}
            onClick={() => editor.put(index)}
          />
        );
      })}
    </div>
  );
}

export function EditorView({ app }: { app: App }) {
  const { editor, context } = app;
  const { rules } = editor;
  const reading = editor.reading.value;
  const position = typeof reading === 'string' ? undefined : reading;
  const [sharing, set_sharing] = useState(false);
  const shown = { ...context.library.position({ rules, columns: [] }), discs: editor.discs };
  return (
    <>
      <Stage
        name="editor"
        head={
          <div class="title">
            <h2>Set up a position</h2>
          </div>
        }
        board={
          <div
            class="board"
            style={{ ...board_style(rules), '--columns': rules.width, '--rows': rules.height }}
          >
            <BoardPicture position={shown} marks={NO_MARKS} />
            <Cells editor={editor} />
          </div>
        }
        tools={
          <>
            <Button
              kind="tool"
              icon="trash"
              label="Clear"
              enabled={shown.discs.length > 0}
              on_press={() => editor.load('')}
            />
            <Button
              kind="tool"
              icon="analyse"
              label="Analyse"
              enabled={!!position}
              on_press={() => position && app.analyse(position)}
            />
            <Button
              kind="tool"
              icon="play"
              label="Play"
              enabled={position?.result === null}
              on_press={() => position && app.play_from(position)}
            />
            <Button
              kind="tool"
              icon="picture"
              label="Picture"
              enabled={!!position}
              on_press={() => position && void save_picture(context, position)}
            />
            <Button
              kind="tool"
              icon="share"
              label="Share"
              enabled={!!position}
              on_press={() => set_sharing(true)}
            />
          </>
        }
        message={
          <div class="standing">
            <h2 class={position ? undefined : 'problem'}>
              {position ? standing(position) : 'No game reaches this.'}
            </h2>
            <p class="quiet">
              {typeof reading === 'string'
                ? reading
                : 'Press a cell for X, again for O, and again to empty it.'}
            </p>
          </div>
        }
      />
      {sharing && position && (
        <ShareDialog
          app={app}
          game={{ ...new_game(rules, TWO_PEOPLE), ...line_of(position) }}
          on_close={() => set_sharing(false)}
        />
      )}
    </>
  );
}
