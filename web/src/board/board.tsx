import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Refused } from '../app/context';
import type { Position, Value } from '../engine/protocol';
import { pop_of } from '../game/moves';
import { capitalised, side_name } from '../game/words';
import { use_keys, type Keys } from '../ui/keys';
import { BoardExtras, type BoardOpening } from './board_extras';
import { board_style, BoardPicture } from './board_picture';
import { DiscIcon } from './disc';
import { NO_MARKS, type Marks } from './marks';
import { play_sound } from './sounds';

interface BoardProps {
  position: Position;
  on_drop: (column: number) => Refused;
  /** Whether a move is invited now. */
  active: boolean;
  marks?: Marks;
  /** Shown above the columns. Undefined is still being searched; null is a full column. */
  values?: (Value | null | undefined)[];
  best?: number[];
  opening?: BoardOpening;
  /** Shown in place of what `on_drop` returns, by a game that knows when it stops being true. */
  objection?: string;
}

const count_up = (length: number) => Array.from({ length }, (_, index) => index);

/** For columns too narrow for a word. */
const SIGNS = { win: '+', draw: '=', loss: '−' };

function ValueTag({ value, best }: { value: Value | undefined; best: boolean }) {
  if (!value) return <span class="value pending" />;
  const { word, winner_moves: moves } = value;
  return (
    <span class={`value ${value.outcome}${value.estimated ? ' estimated' : ''}${best ? ' best' : ''}`}>
      <b>{word}</b> {moves !== null && <span>in {moves}</span>}
      <i>{SIGNS[value.outcome] + (value.estimated ? '?' : String(moves ?? ''))}</i>
    </span>
  );
}

/** The cells for a screen reader, which can then read along rows as well as columns. */
function BoardTable({ position: { rules, discs, winning_cells } }: { position: Position }) {
  const cells = new Map(discs.map((disc) => [disc.row * rules.width + disc.column, side_name(disc.player)]));
  for (const { column, row } of winning_cells) {
    const index = row * rules.width + column;
    cells.set(index, `${cells.get(index) ?? ''}, winning`);
  }
  return (
    <div class="unseen">
      <table aria-label="Cells of the board">
        <tbody>
          <tr>
            <th scope="col">Row</th>
            {count_up(rules.width).map((column) => (
              <th scope="col">Column {column + 1}</th>
            ))}
          </tr>
          {count_up(rules.height)
            .reverse()
            .map((row) => (
              <tr>
                <th scope="row">Row {row + 1}</th>
                {count_up(rules.width).map((column) => (
                  <td>{cells.get(row * rules.width + column) ?? 'empty'}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

/** A disc is heard as it lands, and so is the line that it completes. */
function use_sounds({ history, winning_cells }: Position) {
  const before = useRef(history.length);
  const is_won = winning_cells.length > 0;
  useEffect(() => {
    if (history.length === before.current + 1) play_sound(is_won ? 'right' : 'drop', 0.25);
    before.current = history.length;
  }, [history.length, is_won]);
}

export function Board({
  position,
  on_drop,
  active,
  marks = NO_MARKS,
  values,
  best = [],
  opening,
  objection,
}: BoardProps) {
  const { width, height } = position.rules;
  use_sounds(position);
  const [visited, set_visited] = useState<number>();
  const current = Math.min(visited ?? Math.floor((width - 1) / 2), width - 1);

  // A hint brings the waiting disc to its column.
  const starred = active && !values ? marks.star?.column : undefined;
  useLayoutEffect(() => {
    if (starred === undefined) return;
    set_visited(starred);
    if (document.activeElement?.matches('.column'))
      document.querySelectorAll<HTMLElement>('.column')[starred]?.focus();
  }, [starred]);

  // It is shown until the position changes.
  const [refusal, set_refusal] = useState<{ why: Refused; moves: string }>();
  if (refusal && refusal.moves !== position.moves) set_refusal(undefined);
  const play = (move: number) => set_refusal({ why: on_drop(move), moves: position.moves });

  // The columns pop, and show the values of pops, until one is chosen or the position changes.
  const [popping_at, set_popping_at] = useState<string>();
  const is_popping = popping_at === position.moves;
  if (popping_at !== undefined && !is_popping) set_popping_at(undefined);
  const move_in = (column: number) => (is_popping ? pop_of(column) : column);
  const drop = (column: number) => play(move_in(column));

  const keys: Keys = {};
  for (const column of count_up(10)) keys[(column + 1) % 10] = () => drop(column);
  if (active || document.activeElement?.matches('.column')) keys.Enter = keys[' '] = () => drop(current);
  use_keys(keys);

  const steer = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const targets = { ArrowLeft: current + width - 1, ArrowRight: current + 1, Home: 0, End: width - 1 };
    if (event.key === 'ArrowDown') {
      if (!event.repeat) drop(current);
    } else if (event.key in targets) {
      const column = targets[event.key as keyof typeof targets] % width;
      set_visited(column);
      event.currentTarget.querySelectorAll('button')[column]?.focus();
    } else {
      return;
    }
    event.preventDefault();
  };

  const describe = (column: number) => {
    const stack = position.discs
      .filter((disc) => disc.column === column)
      .map((disc) => side_name(disc.player));
    const contents = stack.length === 0 ? 'empty' : `${stack.join(' ')} from the bottom`;
    const value = values?.[move_in(column)];
    const worth = value
      ? `. ${capitalised(value.text)}${best.includes(move_in(column)) ? ', best' : ''}`
      : '';
    return `Column ${column + 1}, ${is_popping ? 'pop, ' : ''}${stack.length === height ? 'full, ' : ''}${contents}${worth}`;
  };

  return (
    <>
      <div
        class={`board${active ? ' active' : ''}${is_popping ? ' popping' : ''}`}
        style={board_style(position.rules)}
      >
        <BoardPicture key={`${width}x${height}`} position={position} marks={marks} />
        <div class="columns" role="toolbar" aria-label="Board" onKeyDown={steer}>
          {count_up(width).map((column) => {
            const open = position.legal.includes(move_in(column)) && !opening?.awaits_side;
            const value = values?.[move_in(column)];
            return (
              <button
                type="button"
                class="column"
                tabIndex={column === current ? 0 : -1}
                aria-label={describe(column)}
                aria-disabled={!active || !open}
                title={value ? capitalised(value.text) : undefined}
                onFocus={() => set_visited(column)}
                // A click leaves the focus where it was, so the arrow keys go on stepping through a game.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => {
                  set_visited(column);
                  drop(column);
                }}
              >
                <span class="lane">
                  {!values && open && !is_popping && <DiscIcon player={position.to_move} />}
                  {values && (value ?? (open && value !== null)) && (
                    <ValueTag value={value ?? undefined} best={best.includes(move_in(column))} />
                  )}
                </span>
              </button>
            );
          })}
        </div>
        {(objection ?? refusal?.why) && <p class="refusal">{objection ?? refusal?.why}</p>}
        <BoardTable position={position} />
      </div>
      {(position.rules_text !== '' || opening) && (
        <BoardExtras
          {...{ position, opening, active, is_popping, play }}
          toggle_popping={() => set_popping_at(is_popping ? undefined : position.moves)}
        />
      )}
    </>
  );
}
