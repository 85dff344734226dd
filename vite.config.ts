import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { downloadList } from './game/loading/download-list.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const examplePages = readdirSync(here('examples')).map((name) => here(`examples/${name}/index.html`));
const pages = [here('index.html'), here('examples/index.html'), ...examplePages].filter(existsSync);

const slowTests = 'tests/**/*.slow.test.ts';

export default defineConfig({
  // Relative URLs let the built site run from any sub-folder.
  base: './',
  plugins: [downloadList()],
  resolve: {
    alias: [
      { find: /^excalibur-scabbard$/, replacement: here('engine-plugin/index.ts') },
      { find: 'excalibur-scabbard/core', replacement: here('core/index.ts') },
      { find: 'excalibur-scabbard/packs', replacement: here('data/index.ts') },
      { find: 'excalibur-scabbard/node', replacement: here('tools/node/index.ts') },
    ],
  },
  build: {
    outDir: 'site',
    // Rapier carries its WebAssembly inline, as one chunk that is loaded on demand.
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { input: pages },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', 'tests/package/**', slowTests],
          testTimeout: 120_000,
          // No module holds state, so files can share what they import, which would otherwise be half of the time.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'slow',
          include: [slowTests],
          exclude: ['tests/browser/**', 'tests/package/**'],
          testTimeout: 600_000,
          isolate: false,
        },
      },
      ...['browser', 'package'].map((name) => ({
        extends: true as const,
        test: {
          name,
          include: [`tests/${name}/**/*.test.ts`],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      })),
    ],
  },
});
