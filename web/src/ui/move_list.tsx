import { DiscIcon } from '../board/disc';
import type { MoveReview, PlayedMove } from '../engine/protocol';
import { move_phrase, move_word } from '../game/moves';
import { side_name } from '../game/words';

const SIGNS: Partial<Record<MoveReview['verdict'], string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

interface MoveListProps {
  moves: PlayedMove[];
  ply: number;
  go_to: (ply: number) => void;
  reviews?: MoveReview[];
  /** The moves after this many are a side line. */
  branch?: number;
}

export function MoveList({ moves, ply, go_to, reviews, branch = Infinity }: MoveListProps) {
  if (moves.length === 0) return null;
  return (
    <section>
      <h2>Moves</h2>
      <ol class="moves">
        {moves.map((disc, index) => {
          const verdict = reviews?.[index]?.verdict;
          const sign = verdict && SIGNS[verdict];
          const name = `Move ${index + 1}: ${side_name(disc.player)} ${move_phrase(disc.move)}`;
          return (
            <li>
              <button
                type="button"
                class={sign ? verdict : index >= branch ? 'side-line' : undefined}
                aria-current={index + 1 === ply ? 'step' : undefined}
                aria-label={sign ? `${name}, ${verdict}` : name}
                title={name}
                // Stepping reaches every move, so one stop is enough for the Tab key.
                tabIndex={index + 1 === Math.max(ply, 1) ? 0 : -1}
                onClick={() => go_to(index + 1)}
              >
                <DiscIcon player={disc.player} />
                {move_word(disc.move)}
                {sign}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
