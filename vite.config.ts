import react from '@vitejs/plugin-react';
import temml from 'temml';
import type { Plugin } from 'vite';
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

export default defineConfig({
  base: './',
  plugins: [react(), formulas],
  build: { outDir: 'dist/site', modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
});
