import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROGRAM } from './paths';

/** The published scores after each first move; the other three are their mirror images. */
const FIRST_MOVES = '1 2\n2 1\n3 0\n4 -1\n';

let book: Buffer | undefined;

/** A 7x6 book one disc deep, for a site that was built without data/7x6.book. No test needs a deeper one. */
export function stand_in_book(): Buffer {
  if (book) return book;
  const folder = mkdtempSync(join(tmpdir(), 'connect4-'));
  try {
    const file = join(folder, 'book');
    writeFileSync(join(folder, '1.scores'), FIRST_MOVES);
    execFileSync(PROGRAM, ['book', 'build', file, '--depth', '1', '--work', folder], { stdio: 'pipe' });
    return (book = readFileSync(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
