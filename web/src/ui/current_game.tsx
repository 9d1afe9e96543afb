import type { App } from '../app/app';
import type { Game, Line } from '../engine/protocol';
import { same_line } from '../game/lines';
import { Button } from './controls';

interface CurrentGameProps {
  app: App;
  shown: Line;
  label: string;
  open: (game: Game) => void;
}

/** The way from another game that is being studied to the one under Play. */
export function CurrentGame({ app, shown, label, open }: CurrentGameProps) {
  const { game } = app.play;
  if (game.columns.length === 0 || same_line(game, shown)) return null;
  return <Button label={`${label} your current game`} on_press={() => open(game)} />;
}
