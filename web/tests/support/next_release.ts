import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { SITE } from './paths';

const digest = (content: string) => createHash('sha256').update(content).digest('base64');

/** Writes a copy of the site whose scripts and book have other names, and whose body has the class "next". */
export function write_next_release(folder: string): string {
  cpSync(SITE, folder, { recursive: true });
  const assets = `${folder}/assets/`;
  const names = readdirSync(assets).filter((name) => /\.(js|book)$/.test(name));
  const renamed = (text: string) => text.replace(new RegExp(names.join('|'), 'g'), 'next-$&');
  let page = renamed(readFileSync(`${folder}/index.html`, 'utf8'));
  for (const name of names) {
    renameSync(assets + name, `${assets}next-${name}`);
    if (name.endsWith('.book')) continue;
    const code = readFileSync(`${assets}next-${name}`, 'utf8');
    writeFileSync(`${assets}next-${name}`, renamed(code));
    page = page.replace(digest(code), digest(renamed(code)));
  }
  writeFileSync(`${folder}/index.html`, page.replace('<body>', '<body class="next">'));
  return `${folder}/`;
}
