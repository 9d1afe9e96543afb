import { readFileSync } from 'node:fs';
import { expect, Site, terminal, test } from './support/fixtures';

/** Fills storage, then starts the page afresh. */
async function open_with(site: Site, items: Record<string, string>) {
  await site.page.goto(`${site.host.url}icon.svg`);
  await site.page.evaluate((all) => Object.assign(localStorage, all), items);
  await site.open();
}

test('games and results are kept, across tabs too, and a deletion can be undone', async ({
  site,
  page,
  context,
}) => {
  await site.open('#size=4x4&connect=3&x=perfect&moves=start');
  const other = new Site(await context.newPage(), site.host);
  await other.open('#moves=44');
  await other.go('Games');
  // With three in a row the first player wins by force.
  const open_column = page.locator('.column[aria-disabled=false]').first();
  for (;;) {
    await open_column.or(site.button('Rematch')).waitFor();
    if (await site.button('Rematch').isVisible()) break;
    await open_column.click();
  }
  await expect(other.page.getByRole('row', { name: 'Perfect 0 0 1' })).toBeVisible();
  await other.button(/^Ongoing Player X vs Player O/).click();
  await other.drop('5');
  await other.page.close();

  await page.goto('about:blank');
  await site.open();
  await site.expect_moves('445');
  await site.go('Games');
  const games = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
  await expect(games).toHaveText([/3 moves/, /LostPerfect vs You/]);
  await site.button('Delete Perfect vs You').click();
  await expect(games).toHaveCount(1);
  await site.notices.getByText('Undo').click();
  await expect(games).toHaveCount(2);
});

test('version 1 of the stored data is read', async ({ site, page }) => {
  const sample = JSON.parse(
    readFileSync(new URL('samples/storage-v1.json', import.meta.url), 'utf8'),
  ) as object;
  await open_with(
    site,
    Object.fromEntries(Object.entries(sample).map(([key, item]) => [key, JSON.stringify(item)])),
  );
  await site.expect_moves('4,10');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await site.go('Games');
  await expect(page.getByRole('row', { name: 'Hard 0 0 1' })).toBeVisible();
  await site.go('Puzzles');
  await expect(page.locator('.streak')).toHaveText(['Streak 3', 'Best 8']);
});

const UNREADABLE = [
  { text: '{"version":2,"data":{}}', report: 'A newer version', kept_in: 'connect4.games' },
  { text: '{"version":1,"da', report: 'damaged', kept_in: 'connect4.games.damaged' },
];
for (const { text, report, kept_in } of UNREADABLE) {
  test(`stored ${text} is reported and not lost`, async ({ site, page }) => {
    await open_with(site, { 'connect4.games': text });
    await site.drop('4');
    await expect(site.discs).toHaveCount(2);
    await expect(site.notices).toContainText(report);
    expect(await page.evaluate((key) => localStorage.getItem(key), kept_in)).toBe(text);
  });
}

test('blocked storage is reported, and play goes on', async ({ site, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await site.open();
  await expect(site.notices).toContainText('Browser storage is blocked');
  await site.drop('4');
  await expect(site.discs).toHaveCount(2);
  await page.reload();
  await expect(site.discs).toHaveCount(2);
});

test('full storage is reported, and play goes on', async ({ site, page }) => {
  await site.open('#moves=start');
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, '.'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await site.drop('1212121');
  await expect(site.notices).toContainText('Browser storage is full');
  await expect(site.coach).toContainText('Player X wins!');
});

test('a game goes to the terminal and comes back', async ({ site, page }, info) => {
  const file = info.outputPath('game.json');
  await site.open('#size=8x7&connect=5&moves=start');
  await site.drop('448');
  await site.button('Share').click();
  const download = page.waitForEvent('download');
  await site.button('Download').click();
  await (await download).saveAs(file);
  await site.button('Close').click();

  expect(terminal(['play', '--plain', '--resume', file], `1\n2\nsave ${file}\n`)).toContain(
    '|o|x| |x| | | |x|',
  );
  await site.go('Games');
  await site.open_file('game.json', readFileSync(file));
  await expect(page).toHaveURL(/#v=1&size=8x7&connect=5&moves=44812$/);

  // As an editor on Windows may save it.
  const edited = readFileSync(file, 'utf8').replace('1, 2]', '1, 3]').replaceAll('\n', '\r\n');
  await site.go('Games');
  await site.open_file('game.json', Buffer.from(`\ufeff${edited}`, 'utf16le'));
  await site.expect_moves('44813');
});

test('a bad file is named as plain text with its fault, and the game is kept', async ({ site }) => {
  const game = (version: number, moves: string, o = 'human') =>
    `{"format":"connect4-game","version":${version},"rules":{"columns":7,"rows":6,"connect":4},` +
    `"players":{"x":"human","o":"${o}"},"moves":[${moves}]}`;
  await site.open('#moves=4453');
  await site.go('Games');
  const files: [content: string, fault: string][] = [
    [game(1, '4,9'), 'move 2'],
    [game(1, '4').slice(0, 60), 'cut short'],
    [game(2, '4'), 'newer version'],
    [game(1, '4', 'wizard'), "no level called 'wizard'"],
    [game(1, '4', '<b>me</b>'), '<b>me</b>'],
    [`{"a":${'['.repeat(50_000)}`, 'nested more than 32 deep'],
    [' '.repeat(1_000_000), 'larger than 64 KB'],
  ];
  for (const [content, fault] of files) {
    await site.open_file('<i>mine.json', content);
    await expect(site.notices).toContainText(new RegExp(`Could not open <i>mine.json: .*${fault}`));
    await expect(site.notices.locator('b, i')).toHaveCount(0);
  }
  await site.go('Play');
  await site.expect_moves('4453');
});
