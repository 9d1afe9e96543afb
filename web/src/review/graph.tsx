import { DiscIcon } from '../board/disc';
import type { Review } from '../engine/protocol';
import { move_title, verdict_name } from './game_review';

interface GraphProps {
  review: Review;
  ply: number;
  go_to: (ply: number) => void;
}

/** X's advantage after each move. It is a slider underneath, so it works by click, drag, key and voice. */
export function Graph({ review, ply, go_to }: GraphProps) {
  const plies = review.moves.length;
  const x = (at: number) => (100 * at) / plies;
  const y = (at: number) => 50 - 0.42 * (review.graph[at] ?? 0);
  const points = review.graph.map((_, at) => `${x(at)},${y(at)}`).join(' ');
  const move = review.moves[ply - 1];
  const half = (side: 'x' | 'o') => (
    <>
      <clipPath id={`half-${side}`}>
        <rect y={side === 'x' ? 0 : 50} width="100" height="50" />
      </clipPath>
      <polygon class={side} points={`0,50 ${points} 100,50`} clip-path={`url(#half-${side})`} />
    </>
  );

  return (
    <div class="graph">
      <div class="key">
        <DiscIcon player="x" />
        <DiscIcon player="o" />
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {half('x')}
          {half('o')}
          <path class="axis" d="M0 50H100" />
          <polyline points={points} />
          <path class="cursor" d={`M${x(ply)} 0V100`} />
        </svg>
        {review.moves
          .filter((each) => each.is_error || each.ply === review.turning_point)
          .map((each) => (
            <span
              class={each.ply === review.turning_point ? 'dot turning' : 'dot'}
              style={{ left: `${x(each.ply)}%`, top: `${y(each.ply)}%` }}
            />
          ))}
        <input
          type="range"
          min={0}
          max={plies}
          value={ply}
          aria-label="Graph of the game"
          aria-valuetext={move ? `${move_title(move)}, ${verdict_name(move)}` : 'Start'}
          onInput={(event) => go_to(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
