import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, transformWithEsbuild, type Plugin } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Writes sw.js, and lists in the front page the files that the service worker keeps, with their digests. */
function offline(): Plugin {
  return {
    name: 'offline',
    // Only on disk are the files final.
    async writeBundle({ dir = '' }, bundle) {
      const files = [...readdirSync(here('public')), ...Object.keys(bundle)].filter(
        (name) => name !== 'index.html',
      );
      const digest = (name: string) =>
        createHash('sha256')
          .update(readFileSync(`${dir}/${name}`))
          .digest('base64');
      const list = files.map((name) => `${name} sha256-${digest(name)}`).join(',');
      const page = readFileSync(`${dir}/index.html`, 'utf8');
      writeFileSync(
        `${dir}/index.html`,
        page.replace('<title>', `<meta name="release" content="${list}" />\n    $&`),
      );

      const source = here('src/offline/service_worker.ts');
      const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source, { format: 'iife' });
      writeFileSync(`${dir}/sw.js`, code);
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [offline()],
  resolve: { alias: { '@wasm': here('../build/wasm') } },
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  worker: { format: 'es' },
});
