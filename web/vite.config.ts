import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, transformWithEsbuild, type Plugin } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Writes sw.js, with the files that it keeps and a version that changes whenever one of them does. */
function service_worker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const hash = createHash('sha256');
      const files = readdirSync(here('public'));
      for (const name of files) hash.update(readFileSync(here(`public/${name}`)));
      for (const [name, file] of Object.entries(bundle)) {
        // The page keeps the book itself, so that offline use does not hang on the largest download.
        if (name.endsWith('.book')) continue;
        files.push(name);
        hash.update(file.type === 'chunk' ? file.code : file.source);
      }
      const source = here('src/offline/service_worker.ts');
      const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source, {
        format: 'iife',
        define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest('hex').slice(0, 12)) },
      });
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: code });
    },
  };
}

export default defineConfig({
  base: './',
  // A missing file is a 404, as on a static host.
  appType: 'mpa',
  plugins: [service_worker()],
  resolve: { alias: { '@wasm': here('../build/wasm') } },
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
  },
  worker: { format: 'es' },
  preview: { host: '127.0.0.1', cors: false },
});
