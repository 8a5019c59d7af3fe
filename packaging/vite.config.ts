import { chmodSync, writeFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { labs } from '../src/labs/index.ts';
import { scenarioJsonSchema } from '../src/scenario/json-schema.ts';

/** The site publishes the schema, and the package exports that same file. */
const jsonSchema: Plugin = {
  name: 'json-schema',
  writeBundle() {
    const schema = scenarioJsonSchema(Object.values(labs));
    writeFileSync('dist/site/scenario.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
  },
};

/** npm sets this mode only when it first links the command, and a rebuild replaces the file. */
const executable: Plugin = {
  name: 'executable',
  writeBundle: () => chmodSync('dist/package/cli.js', 0o755),
};

/** Builds the package and the command, after the site. Most libraries stay outside, as dependencies. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [jsonSchema, executable],
  // Loading these file by file would be most of a short command's time.
  ssr: { noExternal: ['zod', /^@stdlib\//] },
  build: {
    ssr: true,
    license: { fileName: 'licenses.txt' },
    outDir: 'dist/package',
    target: 'node26',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts', 'trial-thread': 'src/cli/trial-thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
