import type { App } from '../app/app';
import { Board } from '../board/board';
import { DiscIcon } from '../board/disc';
import { NO_MARKS, reason_marks } from '../board/marks';
import type { MoveReview, Review } from '../engine/protocol';
import { counted, made_up_words, player_name, side_name, SIDES, type Seats } from '../game/words';
import { Busy, Button, Stepper } from '../ui/controls';
import { CurrentGame } from '../ui/current_game';
import { focus_board, stepping_keys, use_keys } from '../ui/keys';
import { MoveList } from '../ui/move_list';
import { Stage } from '../ui/stage';
import { NewTerms, WhyButton } from '../ui/teaching';
import { depth_words, move_title, verdict_name } from './game_review';
import { Graph } from './graph';

const Verdict = ({ app, move, note }: { app: App; move: MoveReview; note?: string }) => (
  <>
    <div class="verdict">
      <span class={`badge ${move.verdict}`}>{verdict_name(move)}</span>
      <h2>{move_title(move)}</h2>
    </div>
    <p>
      {note && <b>{note} </b>}
      {move.why.text}
    </p>
    {move.awaits_plan && <Busy>Looking for the plan…</Busy>}
    {(move.depth !== null || move.plan) && (
      <div class="actions depth">
        <span class="quiet">{depth_words(move)}</span>
        {move.plan && <WhyButton app={app} line={app.review.position.value} />}
      </div>
    )}
    <NewTerms context={app.context} of={move.why} />
  </>
);

function Message({ app }: { app: App }) {
  const model = app.review;
  const review = model.review.value;
  const move = model.move.value;
  const retry = model.retry.value;
  if (!review) return <Busy>Reviewing the game, last move first…</Busy>;
  if (!move) return <p>{review.summary}</p>;
  if (!retry)
    return (
      <Verdict app={app} move={move} note={move.ply === review.turning_point ? 'The turning point.' : ''} />
    );
  return (
    <>
      {retry.verdict && <Verdict app={app} move={retry.verdict} note="Your try." />}
      {retry.column !== undefined && !retry.verdict && <Busy>Judging your move…</Busy>}
      {retry.column === undefined && (
        <p class="lead">
          Move {move.ply} is taken back. Choose a column for {side_name(move.player)}.
        </p>
      )}
      <div class="actions">
        <Button icon="undo" label="Return to the game" on_press={() => model.go_to(move.ply)} />
      </div>
    </>
  );
}

function Summary({ review, seats, go_to }: { review: Review; seats: Seats; go_to: (ply: number) => void }) {
  const { turning_point } = review;
  return (
    <section>
      <h2>Summary</h2>
      <p>
        {review.summary}{' '}
        {turning_point !== null && (
          <button type="button" class="link" onClick={() => go_to(turning_point)}>
            Show the turning point
          </button>
        )}
      </p>
      <div class="sides">
        {SIDES.map((side) => {
          const { accuracy, inaccuracies, mistakes, blunders } = review[side];
          const errors = [
            blunders > 0 && counted(blunders, 'blunder'),
            mistakes > 0 && counted(mistakes, 'mistake'),
            inaccuracies > 0 && counted(inaccuracies, 'inaccuracy', 'inaccuracies'),
          ].filter(Boolean);
          return (
            <div>
              <h3>
                <DiscIcon player={side} /> {player_name(seats, side)}
              </h3>
              {accuracy !== null && (
                <p>
                  <strong>{accuracy}%</strong> accuracy
                </p>
              )}
              <p class="quiet">{errors.join(', ') || 'No errors'}</p>
            </div>
          );
        })}
      </div>
    </section>
  );
}

function NothingToReview({ app }: { app: App }) {
  return (
    <div class="sheet empty">
      <h2>No moves to review yet</h2>
      <p class="quiet">Play a game, or paste one under Analyse, and the coach will show where it turned.</p>
      <div class="actions">
        <Button kind="primary" label="Play a game" on_press={() => app.go('play')} />
        <Button label="Pick an earlier game" on_press={() => app.go('games')} />
      </div>
    </div>
  );
}

export function ReviewView({ app }: { app: App }) {
  const { review: model } = app;
  const { library } = app.context;
  const line = model.line.value;
  const { history } = library.position(line);
  const review = model.review.value;
  const position = model.position.value;
  const retry = model.retry.value;
  const ply = model.ply.value;
  const go_to = (target: number) => model.go_to(target);
  use_keys(stepping_keys(ply, history.length, go_to));
  if (history.length === 0) return <NothingToReview app={app} />;

  const judged = retry ? retry.verdict : model.move.value;
  const errors = line.made_up ? [] : (review?.error_events ?? []);
  const practise = () => {
    app.context.progress.add(errors);
    app.open_puzzle({ activity: 'repeats' });
  };
  const try_again = () => {
    model.start_retry();
    focus_board();
  };

  return (
    <Stage
      name="review"
      head={
        review ? (
          <Graph review={review} ply={ply} go_to={go_to} />
        ) : (
          <div class="graph waiting">
            <progress aria-label="Moves reviewed" max={history.length} value={model.moves_done.value} />
          </div>
        )
      }
      board={
        <Board
          position={position}
          active={retry !== null}
          marks={judged ? reason_marks(library, position, judged.why) : NO_MARKS}
          values={judged?.values}
          best={judged?.better}
          on_drop={(column) => model.drop(column)}
        />
      }
      tools={
        <>
          <Stepper ply={ply} plies={history.length} go_to={go_to} />
          <Button
            kind="tool"
            icon="again"
            label="Try again"
            name="Try again: that move"
            enabled={model.move.value !== undefined}
            on_press={try_again}
          />
          <Button
            kind="tool"
            icon="puzzles"
            label="Practise"
            name="Practise the errors as puzzles"
            enabled={errors.length > 0}
            on_press={practise}
          />
        </>
      }
      message={
        <>
          {line.made_up !== undefined && <p class="caveat">{made_up_words(line)}</p>}
          <Message app={app} />
          {review && !retry && model.is_draft.value && <Busy>Looking deeper…</Busy>}
        </>
      }
      more={
        review && (
          <>
            <Summary review={review} seats={model.seats.value} go_to={go_to} />
            <MoveList moves={history} ply={ply} go_to={go_to} reviews={review.moves} />
            <section>
              <h2>On the board</h2>
              <p class="quiet">
                Above each column is what it was worth to the mover. A thick ring is a threat, and dotted
                rings are its line. A star is the better move, and numbers show what can follow.
              </p>
            </section>
            <CurrentGame app={app} shown={line} label="Review" open={(game) => app.review_game(game)} />
          </>
        )
      }
    />
  );
}
