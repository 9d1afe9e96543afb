import type { Player } from '../engine/protocol';

/** A disc of radius 43 round the origin. The cross and the ring tell the sides apart without colour. */
export const DiscShape = ({ player }: { player: Player }) => (
  <g class={`disc-shape ${player}`}>
    <circle class="edge" r="43" />
    <circle class="face" r="31" />
    {player === 'x' ? <path class="sign" d="M-12-12l24 24M12-12l-24 24" /> : <circle class="sign" r="14" />}
  </g>
);

export const DiscIcon = ({ player }: { player: Player }) => (
  <svg class="disc-icon" viewBox="-44 -44 88 88" aria-hidden="true">
    <DiscShape player={player} />
  </svg>
);
