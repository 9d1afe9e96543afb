import { readFileSync, writeFileSync } from 'node:fs';
import { expect, PHONE, terminal, test, WON_GAME, type Site } from './support/fixtures';

const SAMPLE = readFileSync(new URL('../../tests/learn/samples/progress-v1.txt', import.meta.url), 'utf8');

async function import_progress(site: Site, text: string) {
  const chooser = site.page.waitForEvent('filechooser');
  await site.button('Import').click();
  await (await chooser).setFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a lesson shows its idea, refutes a wrong move, and goes on where it was left', async ({
  site,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await site.open();
  await site.go('Learn');
  await site.button('Start the lesson: Four in a line').click();
  await expect(page.locator('.threat')).toHaveCount(1);
  await site.button('Show me').click();
  await expect(page.locator('.winning')).toHaveCount(4);
  await page.keyboard.press('n');
  await expect(site.coach).toContainText('X to play and win in 1 move.');
  await site.drop('7');
  await expect(site.coach).toContainText('Not that one');
  await expect(page.locator('.threat')).toHaveCount(1);
  await page.keyboard.press('1');
  await expect(site.coach).toContainText('Solved');

  await site.visit('#view=learn');
  await site.button('Go on with the lesson: Four in a line').click();
  await expect(page.getByRole('heading', { name: 'Four in a line, 3 of 6' })).toBeVisible();
  await site.go('Puzzles');
  await expect(site.coach).toContainText('Only one column does it.');
  await site.visit('#view=puzzles&activity=lesson&lesson=blocking&step=9');
  await expect(site.notices).toContainText('only 6 steps');
});

test('two tabs both add to the progress, which the terminal reads too', async ({ site }) => {
  await site.open('#view=puzzles&activity=lesson&lesson=four-in-a-line&step=2');
  const other = await site.another_tab('#view=puzzles&activity=rated&seed=1');
  await expect(other.coach).toContainText('Only one column does it.');
  await other.button('Solution').click();
  await expect(other.page.getByRole('main')).not.toContainText('Your rating is 800.');
  await expect(site.coach).toContainText('X to play');
  await site.drop('1');
  await expect(site.coach).toContainText('Solved');

  await other.open('#view=progress');
  await expect(other.page.getByRole('main')).toContainText('Themes most often missed');
  const text = await other.download(other.button('Export'));
  expect(text).toMatch(/^connect4-progress 1\n\d+ missed .*\n\d+ step four-in-a-line 2\n$/);
  const file = test.info().outputPath('progress.txt');
  writeFileSync(file, text);
  expect(terminal(['progress', '--import', file, '--export'])).toBe(text);
});

test('progress is imported once, a bad file changes nothing, and stored events open', async ({
  site,
  page,
}) => {
  await site.open_with({
    'connect4.progress.1766700000000 step four-in-a-line 1': { version: 1, data: true },
  });
  await site.open('#view=progress');
  await import_progress(site, `${SAMPLE}oops`);
  await expect(site.notices).toContainText('line 11');
  await import_progress(site, SAMPLE);
  await expect(site.notices).toContainText('Imported 8 events; 1 already here.');
  await site.reload();
  await expect(page.getByRole('heading', { name: 'Puzzle rating: 913' })).toBeVisible();
  await site.button('Repeat 3 missed positions').click();
  await expect(site.coach).toContainText('You went wrong here in a game.');
});

test("a review's errors become puzzles in one action", async ({ site }) => {
  await site.open(`#view=review&moves=${WON_GAME}`);
  await expect(site.coach).toContainText('The turning point.');
  await site.button('Practise the errors as puzzles').click();
  await expect(site.coach).toContainText('You went wrong here in a game.');
  await site.drop('4');
  await expect(site.coach).toContainText('Solved');
  await site.button('Next step').click();
  await expect(site.discs).toHaveCount(3);
});

test('the explorer merges mirror images, names an opening, and drills it', async ({ site, page }) => {
  await site.open('#view=openings&moves=4444');
  const columns = page.getByRole('list', { name: 'Columns' }).getByRole('listitem');
  await expect(columns).toHaveText([/^1, 7 O wins/, /^2, 6/, /^3, 5/, /^4 X wins in 19 moves Crown/]);
  await site.drop('4');
  await site.button('Train as X').click();
  await expect(page.getByRole('heading', { name: 'Opening trainer: Crown' })).toBeVisible();
  await site.drop('4');
  await expect(site.coach).toContainText('Now find the next move.');
  await site.drop('1');
  await expect(site.coach).toContainText('Column 4 is best.');
  await site.button('Next step').click();
  await expect(site.coach).toContainText('You went wrong here in the opening trainer.');
});

test('the editor says why a board is impossible, and leads to a picture and to analysis', async ({
  site,
  page,
}) => {
  await site.open('#view=editor');
  await site.button('Column 4, row 2, empty').click();
  await expect(site.coach).toContainText('is floating');
  await expect(site.button('Analyse')).toBeDisabled();
  await page.keyboard.press('o');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('x');
  await site.reload();
  await expect(site.coach).toContainText('Player X to move.');
  expect((await site.download(site.button('Picture'))).slice(1, 4)).toBe('PNG');
  await site.button('Analyse').click();
  await expect(page).toHaveURL(/made_up=2&moves=44$/);
});

test('a theme can be chosen, and printed as a worksheet', async ({ site, page }) => {
  await site.open('#view=puzzles');
  await page.getByRole('combobox').selectOption('Double threat');
  await expect(site.coach).toContainText('win in 2 moves');
  const sheet = await site.download(site.button('A worksheet to print'));
  expect(sheet.match(/win in 2 moves/g)).toHaveLength(6);
});

test('a disc is heard unless sounds are switched off', async ({ site, page }) => {
  let tones = 0;
  await page.exposeFunction('count_tone', () => (tones += 1));
  await page.addInitScript(
    'OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => count_tone()',
  );
  await site.open('#moves=start');
  await site.drop('4');
  await expect.poll(() => tones).toBe(2);
  await page.getByRole('button', { name: 'Turn sounds off' }).click();
  await site.reload();
  await site.drop('44');
  await page.getByRole('button', { name: 'Turn sounds on' }).click();
  await site.drop('4');
  await expect.poll(() => tones).toBe(4);
});

test('sound comes back after the browser has suspended it', async ({ site, page }) => {
  await page.addInitScript('window.AudioContext = class extends AudioContext { x = (window.audio = this) }');
  const state = () => page.evaluate<string | undefined>('window.audio?.state');
  await site.open('#moves=start');
  for (const interruption of ['suspend', 'close', 'suspend']) {
    await site.drop('4');
    await expect.poll(state).toBe('running');
    await page.evaluate(`audio.${interruption}()`);
  }
});
