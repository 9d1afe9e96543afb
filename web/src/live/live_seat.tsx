import { useEffect, useReducer } from 'preact/hooks';
import { DiscIcon } from '../board/disc';
import type { Player } from '../engine/protocol';
import { player_name, side_name } from '../game/words';
import { time_left, type Shown } from './live_game';
import { clock_words } from './words';

const TICK_MS = 200;
const SHORT_OF_TIME_MS = 10_000;

function Clock({ shown, side }: { shown: Shown; side: Player }) {
  const runs = shown.state.clock?.running === true && shown.state.to_move === side;
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = runs ? setInterval(tick, TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [runs]);
  const left = time_left(shown, side);
  return (
    <span
      class={left < SHORT_OF_TIME_MS ? 'clock problem' : 'clock'}
      role="timer"
      aria-label={`Time left for ${side_name(side)}`}
    >
      {clock_words(left)}
    </span>
  );
}

export function LiveSeat({ shown, side, online }: { shown: Shown; side: Player; online: boolean }) {
  const { state, seats } = shown;
  const lit = state.result ? state.result.winner === side : state.to_move === side;
  const presence = !online ? 'unknown' : state.connected[side] ? 'online' : 'away';
  const is_you = side === seats.you;
  return (
    <div class={`seat ${side}${lit ? ' lit' : ''}`}>
      <DiscIcon player={side} />
      <p>
        <b>{player_name(seats, side)}</b>{' '}
        <small class={presence === 'away' ? 'problem' : undefined}>
          {!is_you ? presence : !online ? 'offline' : state.names[side] ? 'you' : 'online'}
        </small>
      </p>
      {state.clock && <Clock shown={shown} side={side} />}
    </div>
  );
}
