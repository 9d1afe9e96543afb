import type { App } from '../app/app';
import { Board } from '../board/board';
import { DiscIcon } from '../board/disc';
import { NO_MARKS, plan_marks } from '../board/marks';
import { counted, side_name } from '../game/words';
import { Busy, Button, Stepper } from '../ui/controls';
import { stepping_keys, use_keys } from '../ui/keys';
import { Stage } from '../ui/stage';
import type { Proof } from './proof';

function Invitation({ proof }: { proof: Proof }) {
  const { plan, takes_defence } = proof.walk.value;
  const { result, to_move } = proof.position.value;
  if (proof.tried.value !== undefined) return <Busy>Finding the answer…</Busy>;
  if (result) return <p class="lead">Step back to try another defence.</p>;
  if (!plan) return null;
  const left = plan.lead_up.length;
  return (
    <p class="invitation">
      {left === 0 ? 'The rule holds from here.' : `Next plays the lead-up: ${counted(left, 'disc')} to go.`}{' '}
      {takes_defence && <b>Prove it: try any move for {side_name(to_move)}.</b>}
    </p>
  );
}

export function WhyView({ app }: { app: App }) {
  const { proof } = app;
  const explanation = proof.explanation.value;
  const winner = explanation?.plan?.winner;
  const { plan, answer, step, last_step, takes_defence } = proof.walk.value;
  const position = proof.position.value;
  const told = step === 0 ? explanation : plan;
  const go_to = (target: number) => proof.go_to(target);
  const leave = () => app.leave_explanation();
  use_keys({ ...stepping_keys(step, last_step, go_to), Escape: leave });
  const is_drawn = plan !== null && proof.tried.value === undefined;

  return (
    <Stage
      name="why"
      head={
        <div class="title">
          {winner && <DiscIcon player={winner} />}
          <h2>{winner ? `Why ${side_name(winner)} wins` : 'How it stands'}</h2>
        </div>
      }
      board={
        <Board
          position={position}
          active={takes_defence && is_drawn}
          marks={is_drawn ? plan_marks(app.context.library, position, plan) : NO_MARKS}
          on_drop={(column) => proof.drop(column)}
        />
      }
      tools={
        <>
          <Stepper ply={step} plies={last_step} go_to={go_to} />
          <Button kind="tool" icon="close" label="Done" shortcut="Escape" on_press={leave} />
        </>
      }
      message={
        explanation ? (
          <>
            <Invitation proof={proof} />
            <p>
              {answer && <b>{answer} </b>}
              {told?.text}
            </p>
          </>
        ) : (
          <Busy>Looking for the plan…</Busy>
        )
      }
      more={
        <>
          {winner && (
            <section>
              <h2>On the board</h2>
              <p class="quiet">
                A thick ring is the threat that decides, and dotted rings are its line. Numbers are the next
                moves of the lead-up. After it, an arrow shows each answer on top, and a dashed line joins two
                cells that answer each other.
              </p>
            </section>
          )}
          {explanation && explanation.definitions.length > 0 && (
            <section>
              <h2>Words</h2>
              <p class="quiet">{explanation.definitions.join(' ')}</p>
            </section>
          )}
        </>
      }
    />
  );
}
