import { defineConfig } from '@playwright/test';
import { launch_options } from './tests/support/chromium';

// Every wait is for a condition, and the limits only catch a hang, so a busy machine fails nothing.
export default defineConfig({
  testDir: 'tests',
  outputDir: '../build/web-tests',
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 90_000 },
  use: {
    launchOptions: launch_options,
    actionTimeout: 90_000,
    viewport: { width: 1024, height: 720 },
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
  },
});
