import { chromium } from '@playwright/test';
import { launch_options } from './support/chromium';
import { expect, test } from './support/fixtures';

test.use({ serviceWorkers: 'allow' });

test('after one visit everything works with the host gone, the book included', async ({ site, page }) => {
  await site.open();
  await site.book_is('ready');
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.host.stop();

  await page.goto('about:blank');
  await site.open();
  await site.drop('4');
  await expect(site.discs).toHaveCount(2);
  await site.open('#view=analyse&moves=start');
  await expect(site.coach).toContainText('X wins in 21 moves. Best: column 4.');
  await expect(site.notices).toBeEmpty();
});

test('a new version shows on the next visit', async ({ site, page }) => {
  await site.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.host.tamper = (file, content) =>
    file === 'index.html' ? Buffer.from(content.toString().replace('<body>', '<body class="new">')) : content;
  await expect(async () => {
    await page.reload();
    expect(await page.locator('body').getAttribute('class')).toBe('new');
  }).toPass();
});

test('Chromium finds the page fit to install', async ({ site }, info) => {
  // A private window can install nothing, so this takes a profile of its own.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launch_options);
  try {
    const page = await context.newPage();
    await page.goto(site.host.url);
    await page.getByRole('main').waitFor();
    const browser = await context.newCDPSession(page);
    expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    expect(await browser.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      manifest: { startUrl: site.host.url },
    });
  } finally {
    await context.close();
  }
});
