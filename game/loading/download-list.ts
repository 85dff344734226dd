// A Vite plugin. It writes the size of each of the game's chunks into the built page, for the loading bar to count.
import type { Plugin } from 'vite';

export function downloadList(): Plugin {
  return {
    name: 'tallow:download-list',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(_html, { path, bundle, chunk: entry }) {
        if (path !== '/index.html' || !bundle || !entry) return;
        const sizes: Record<string, number> = {};
        const files = new Set(entry.dynamicImports);
        for (const file of files) {
          const chunk = bundle[file];
          if (chunk?.type !== 'chunk' || chunk.isEntry) continue;
          sizes[file] = new TextEncoder().encode(chunk.code).length;
          for (const next of [...chunk.imports, ...chunk.dynamicImports]) files.add(next);
        }
        const attrs = { id: 'downloads', type: 'application/json' };
        return [{ tag: 'script', attrs, children: JSON.stringify(sizes), injectTo: 'body' }];
      },
    },
  };
}
