// A game asks hundreds of queries, each of a new process. Bundled, the core loads only the few modules that it uses.
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'error',
  resolve: { tsconfigPaths: true },
  ssr: { noExternal: true },
  build: { ssr: true, rolldownOptions: { input: { core: 'core.ts', shell: 'shell.ts' } } },
});
