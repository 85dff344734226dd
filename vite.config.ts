import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { downloadList } from './game/loading/download-list.js';
import { buildKernel } from './tools/kernel/build.js';
import { relayPlugin } from './tools/relay/vite-plugin.js';
import { folderRedirect } from './tools/vite/folder-redirect.js';

await buildKernel();

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const examplePages = readdirSync(here('examples')).map((name) => here(`examples/${name}/index.html`));
const pages = [
  here('index.html'),
  here('examples/index.html'),
  here('tools/editor/index.html'),
  ...examplePages,
].filter(existsSync);

export default defineConfig({
  // Relative URLs let the built site run from any sub-folder.
  base: './',
  // An unknown address is not found, and does not open Tallow.
  appType: 'mpa',
  plugins: [downloadList(), folderRedirect(), relayPlugin()],
  resolve: {
    alias: [
      { find: /^excalibur-scabbard$/, replacement: here('engine-plugin/index.ts') },
      { find: 'excalibur-scabbard/hits', replacement: here('engine-plugin/hits.ts') },
      { find: 'excalibur-scabbard/core', replacement: here('core/index.ts') },
      { find: 'excalibur-scabbard/net', replacement: here('core/net/index.ts') },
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
});
