import type { App } from '../app/app';
import type { Learner } from '../engine/learning';
import { Button } from '../ui/controls';

export const NextStep = ({ app, learner: { next } }: { app: App; learner: Learner }) => (
  <Button
    kind="primary"
    label={next.text}
    on_press={() => app.open_puzzle({ ...next.choice, seed: undefined })}
  />
);

function Tile({ title, detail, open }: { title: string; detail: string; open: () => void }) {
  return (
    <button type="button" onClick={open}>
      <b>{title}</b> <small>{detail}</small>
    </button>
  );
}

export function LearnView({ app }: { app: App }) {
  const { learner } = app.context.progress;
  return (
    <div class="sheet learn">
      <NextStep app={app} learner={learner} />
      <div class="tiles">
        <Tile title="Your progress" detail={`Rating ${learner.rating}`} open={() => app.go('progress')} />
        <Tile
          title="Missed positions"
          detail={`${learner.due} due now`}
          open={() => app.open_puzzle({ activity: 'repeats' })}
        />
        <Tile title="Openings" detail="Explore and drill" open={() => app.go('openings')} />
        <Tile title="Set up a position" detail="Place discs freely" open={() => app.go('editor')} />
      </div>
      <h2>Lessons</h2>
      <ol class="games" aria-label="Lessons">
        {learner.lessons.map(({ id, title, steps, done }, index) => (
          <li key={id}>
            <button
              type="button"
              class="game"
              onClick={() => app.open_puzzle({ activity: 'lesson', lesson: id })}
            >
              <span class={done === steps ? 'badge best' : 'badge'}>
                {done === steps ? 'Done' : `${done} of ${steps}`}
              </span>{' '}
              <b>
                {index + 1}. {title}
              </b>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
