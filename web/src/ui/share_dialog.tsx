import type { App } from '../app/app';
import { save_picture } from '../board/picture';
import type { Game } from '../engine/protocol';
import { branch_of } from '../game/lines';
import { download_game } from '../storage/transfer';
import { Button, Dialog } from './controls';
import { LinkBox } from './link_box';

export const ShareDialog = ({ app, game, on_close }: { app: App; game: Game; on_close: () => void }) => (
  <Dialog title="Share" on_close={on_close}>
    <p class="quiet">
      The link holds the rules and every move. To play a friend who is elsewhere,{' '}
      {app.live.is_offered
        ? 'choose Play a friend under New.'
        : 'start a game with a friend and send the link after each of your moves.'}
    </p>
    <LinkBox url={new URL(app.router.hash, location.href).href} rows={3}>
      <Button icon="download" label="Download" on_press={() => download_game(app.context, game)} />
      <Button
        icon="picture"
        label="Picture"
        on_press={() =>
          void save_picture(app.context, branch_of(game, app.router.link.ply ?? game.columns.length))
        }
      />
    </LinkBox>
  </Dialog>
);
