// Builds the page that `scabbard edit` serves, into the package. The site builds the same page with its other ones.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  mode: 'served',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/editor',
    assetsDir: '',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
  },
});
