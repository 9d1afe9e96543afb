import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

function find_chromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  return path;
}

/** The system's browser: Playwright downloads none. */
export const launch_options: LaunchOptions = {
  executablePath: find_chromium(),
  args: ['--disable-gpu', '--disable-quic'],
};

export const launch = () => chromium.launch(launch_options);
