import type { App } from '../app/app';
import { Board } from '../board/board';
import { DiscIcon } from '../board/disc';
import { ghosts_of, NO_MARKS, reason_marks, type Marks } from '../board/marks';
import type { Library } from '../engine/library';
import type { Position } from '../engine/protocol';
import { Busy, Button } from '../ui/controls';
import { focus_board, use_keys } from '../ui/keys';
import { Stage } from '../ui/stage';
import { NewTerms, WhyButton } from '../ui/teaching';
import { AboutPuzzle, PuzzleHead } from './puzzle_panel';
import { is_puzzle, solution_words, type Attempt } from './puzzles';

function marks_of(library: Library, { card, puzzle, stage, feedback }: Attempt, shown: Position): Marks {
  if (!card.asks) {
    const threats = card.marked.filter(
      (cell) => !shown.discs.some((disc) => disc.column === cell.column && disc.row === cell.row),
    );
    return { ...NO_MARKS, threats, lettered: card.activity.activity === 'lesson' };
  }
  if (stage === 'revealed') return { ...NO_MARKS, ghosts: ghosts_of(library, shown, puzzle.solution) };
  return feedback && stage !== 'asking' ? reason_marks(library, shown, feedback.reason) : NO_MARKS;
}

function Message({ app, attempt }: { app: App; attempt: Attempt | null }) {
  if (!attempt)
    return <Busy>{is_puzzle(app.puzzles.choice.value) ? 'Finding a puzzle…' : 'Setting up the board…'}</Busy>;
  const { card, puzzle, stage, reached, feedback } = attempt;
  if (!card.asks) return <p>{card.text}</p>;
  if (stage === 'revealed') return <p>{solution_words(puzzle)}</p>;
  if (feedback && stage !== 'asking') {
    return (
      <>
        <p>
          <span class={stage === 'solved' ? 'badge best' : 'badge blunder'}>
            {stage === 'solved' ? 'Solved' : 'Not that one'}
          </span>{' '}
          {feedback.explanation}
        </p>
        {feedback.plan && !attempt.shown.result && (
          <div class="actions">
            <WhyButton app={app} line={attempt.shown} />
          </div>
        )}
        <NewTerms context={app.context} of={feedback.reason} />
      </>
    );
  }
  const begun = reached.columns.length > puzzle.columns.length;
  const going_on =
    feedback?.status === 'wrong' ? feedback.text : `${feedback?.text ?? 'Right.'} Now find the next move.`;
  return (
    <div class="standing">
      <h2>
        <DiscIcon player={reached.to_move} /> {card.task}
      </h2>
      <p class="quiet">
        {stage === 'judging'
          ? 'Checking…'
          : begun
            ? going_on
            : card.title
              ? card.text
              : 'Only one column does it.'}
      </p>
    </div>
  );
}

/** The board of puzzles, lessons, repeats and the opening trainer. */
export function PuzzlesView({ app }: { app: App }) {
  const { puzzles } = app;
  const { library } = app.context;
  const choice = puzzles.choice.value;
  const attempt = puzzles.attempt.value;
  const card = attempt?.card;
  const stage = card?.asks ? attempt?.stage : undefined;
  const played = card && !card.asks ? card.line.slice(0, puzzles.shown_plies.value) : [];
  const position = library.position(
    attempt?.shown ?? { rules: library.catalogue.standard, columns: [] },
    undefined,
    played,
  );
  const is_done = card?.asks ? attempt?.is_finished === true : played.length === card?.line.length;
  const next = () => app.open_puzzle(card?.next ?? { ...choice, seed: undefined });
  const play_line = () => puzzles.play_line();
  const { step = 1 } = choice;
  use_keys({
    n: next,
    ']': card?.asks ? undefined : play_line,
    ArrowLeft: focus_board,
    ArrowRight: focus_board,
  });

  return (
    <Stage
      name={is_done ? 'puzzles finished' : 'puzzles'}
      head={
        is_puzzle(choice) ? (
          <PuzzleHead app={app} />
        ) : (
          <div class="title card-title">
            <h2>{card?.title ?? 'Learn'}</h2>
          </div>
        )
      }
      board={
        <Board
          position={position}
          active={stage === 'asking'}
          marks={attempt ? marks_of(library, attempt, position) : NO_MARKS}
          on_drop={(column) => puzzles.drop(column)}
        />
      }
      tools={
        <>
          {choice.lesson && (
            <Button
              kind="tool"
              icon="back"
              label="Back"
              enabled={step > 1}
              on_press={() => app.open_puzzle({ ...choice, step: step - 1 })}
            />
          )}
          {card?.asks === false ? (
            <Button
              kind="tool"
              icon={is_done ? 'again' : 'play'}
              label={played.length === 0 ? 'Show me' : is_done ? 'From the start' : 'Go on'}
              shortcut="]"
              enabled={card.line.length > 0}
              on_press={play_line}
            />
          ) : (
            <>
              <Button
                kind="tool"
                icon="again"
                label="Try again"
                enabled={stage === 'wrong'}
                on_press={() => puzzles.try_again()}
              />
              <Button
                kind="tool"
                icon="eye"
                label="Solution"
                enabled={attempt?.takes_moves === true}
                on_press={() => puzzles.reveal()}
              />
            </>
          )}
          <Button
            kind="tool"
            icon="analyse"
            label="Explore"
            enabled={is_done}
            on_press={() => app.analyse(position)}
          />
          <Button
            kind="tool"
            icon="forward"
            label="Next"
            name={is_puzzle(choice) ? 'Next puzzle' : 'Next step'}
            shortcut="N"
            on_press={next}
          />
        </>
      }
      message={<Message app={app} attempt={attempt} />}
      more={is_puzzle(choice) && <AboutPuzzle app={app} />}
    />
  );
}
