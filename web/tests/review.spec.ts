import { expect, test, WON_GAME } from './support/fixtures';

test('a review opens on the turning point, and its graph can be clicked', async ({ site, page }) => {
  // On this board, which needs no book, moves 4, 5 and 6 each change the outcome.
  await site.open(`#size=5x5&moves=${WON_GAME}`);
  await site.button('Review this game').click();
  await expect(site.coach).toContainText('Move 6: O in column 4The turning point.');
  await expect(site.discs).toHaveCount(6);
  await expect(site.button(/^Move \d+.*, (inaccuracy|mistake|blunder)$/).first()).toHaveAccessibleName(
    /^Move 4:/,
  );

  const graph = page.getByRole('slider', { name: 'Graph of the game' });
  const { width = 0 } = (await graph.boundingBox()) ?? {};
  await graph.click({ position: { x: (width * 4) / 11, y: 10 } });
  await expect(site.coach).toContainText('Move 4: O in column 3');
  await expect(site.discs).toHaveCount(4);
  await site.reload();
  await expect(site.coach).toContainText('Move 4: O in column 3');
  await site.button('Show the turning point').click();
  await expect(site.discs).toHaveCount(6);
});

test('a reason is drawn on the board, and the move can be tried again', async ({ site, page }) => {
  // On a small board, where o fails to block the first column.
  await site.open('#view=review&ply=6&size=5x4&moves=1213141');
  await expect(site.coach).toContainText('Blunder');
  await expect(page.locator('.threat')).toHaveCount(1);
  await expect(page.locator('.support')).toHaveCount(3);

  await site.button('Try again: that move').click();
  await expect(site.discs).toHaveCount(5);
  await expect(page.locator('.value')).toHaveCount(0);
  await site.drop('5');
  await expect(site.coach).toContainText('BlunderMove 6: O in column 5Your try.');
  await site.drop('1');
  await expect(site.coach).toContainText('ForcedMove 6: O in column 1Your try.');
  await site.button('Return to the game').click();
  await expect(site.coach).toContainText('Move 6: O in column 4');
});

test('the game under review is still there after another view', async ({ site, page }) => {
  await site.open('#size=5x4&moves=1213141');
  await site.open('#size=5x4&moves=33');
  await site.go('Games');
  await site.games.last().getByRole('button', { name: 'Review' }).click();
  await site.button('Start').click();
  for (const view of ['Games', 'Play']) {
    await site.go(view);
    await site.go('Review');
    await expect(page).toHaveURL(/ply=0&.*moves=1213141$/);
  }
  await site.button('Review your current game').click();
  await site.expect_moves('33');
});

test('a review of a board without its moves says so, also after a reload and by link', async ({
  site,
  page,
}) => {
  await site.open('#view=analyse&size=5x4&moves=start');
  await site.paste('.....\n.....\nx.x..\noxoo.');
  await site.go('Review');
  await expect(site.coach).toContainText('these are made up');
  await site.reload();
  await expect(site.coach).toContainText('these are made up');
  await site.visit(new URL(page.url()).hash);
  await expect(site.coach).toContainText('these are made up');

  await site.go('Analyse');
  await page.keyboard.press('End');
  await site.drop('5');
  await site.go('Review');
  await expect(site.coach).toContainText('the first 6 here are made up');
});

test('a costly game can be read while the proofs go on', async ({ site }) => {
  await site.open('#view=review&ply=1&size=9x7&moves=554644637728991336');
  await expect(site.coach).toContainText(/\(estimate\).*Looking deeper/);
  await site.open('#view=analyse&size=9x7&moves=55');
  await expect(site.coach).toContainText(/\(estimate\)\. Best.*Looking deeper/);
});

test('a review beyond the solver says that it estimates', async ({ site, page }) => {
  await site.open('#view=review&size=12x12&moves=6,7');
  await expect(page.getByRole('main')).toContainText('The board is too large to solve');
  await expect(site.coach).toContainText('(estimate)');
});

test('beyond the solver, a move that is proved to lose is not called good', async ({ site }) => {
  await site.open('#view=review&ply=6&size=12x10&moves=6,1,6,1,7,12');
  await expect(site.coach).toContainText(/^(Inaccuracy|Mistake|Blunder).*Move 6: O/);
});

test("a loss with no turning point opens on the loser's move", async ({ site }) => {
  await site.open('#view=review&size=4x4&connect=3&moves=22331');
  await expect(site.coach).toContainText('Move 4: O');
  await expect(site.button('Show the turning point')).toHaveCount(0);
});
