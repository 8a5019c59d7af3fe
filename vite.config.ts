import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import temml from 'temml';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

/** Turns a `.tex` file of `% name` sections into a record of MathML, so that no renderer is shipped. */
const formulas: Plugin = {
  name: 'formulas',
  transform(source, id) {
    if (!id.endsWith('.tex')) return;
    const sections = [...source.matchAll(/^% (\S+)\r?\n([^%]+)/gm)];
    const rendered = sections.map(([, name, tex]) => [name, temml.renderToString(tex, { throwOnError: true })]);
    return { code: `export default ${JSON.stringify(Object.fromEntries(rendered))};`, map: null, moduleType: 'js' };
  },
};

/** A page opened from disk cannot load a worker by its URL. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source.endsWith('?worker')) return this.resolve(`${source}&inline`, importer);
  },
};

/** The single file stands beside the site, under a name of its own, with its icon inside it. */
const standAlone: Plugin = {
  name: 'stand-alone',
  enforce: 'post',
  transformIndexHtml: (html) =>
    html.replace(/\.?\/icon\.svg/, `data:image/svg+xml,${encodeURIComponent(readFileSync('public/icon.svg', 'utf8'))}`),
  generateBundle(_, bundle) {
    const { source } = bundle['index.html'] as { source: string };
    delete bundle['index.html'];
    this.emitFile({ type: 'asset', fileName: 'balance-lab.html', source });
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{js,css,html,svg,woff2}'],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

const rolldownOptions = {
  output: { comments: false },
  // @stdlib is CommonJS, so the bundler cannot see for itself that an unused function may be left out.
  treeshake: { moduleSideEffects: (id: string) => (id.includes('@stdlib') ? false : undefined) },
};

const installed = (path: string) => join(import.meta.dirname, 'node_modules', path);

const leanEntries = {
  // Its entry wraps one CommonJS bundle. From the source that it ships, unused decompositions can be left out.
  'ml-matrix': installed('ml-matrix/src/index.js'),
  // These entries choose between the built-in and a stand-in for engines that predate ES5 and typed arrays.
  '@stdlib/utils-define-property': installed('@stdlib/utils-define-property/lib/builtin.js'),
  ...Object.fromEntries(
    ['float64', 'uint32', 'uint16', 'uint8'].map((type) => [
      `@stdlib/array-${type}`,
      installed(`@stdlib/array-${type}/lib/main.js`),
    ]),
  ),
};

// `--mode single` adds one HTML file that works from disk to a site that is already built.
export default defineConfig(({ command, mode }) => {
  const single = mode === 'single';
  return {
    base: './',
    publicDir: !single && 'public',
    plugins: [react(), formulas, single ? [inlineWorkers, viteSingleFile(), standAlone] : offline],
    resolve: { alias: command === 'build' ? leanEntries : {} },
    build: {
      outDir: 'dist/site',
      emptyOutDir: !single,
      modulePreload: false,
      cssCodeSplit: false,
      license: !single && { fileName: 'licenses.txt' },
      rolldownOptions,
    },
    worker: { format: single ? 'iife' : 'es', rolldownOptions },
    test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
  };
});
