// Serves the relay beside the site, so that `npm start` is all that two tabs need to play online.
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';
import { Relay, RELAY_PATH } from './relay.js';

function attach({ httpServer }: ViteDevServer | PreviewServer): void {
  const relay = new Relay();
  // Vite's own socket comes through the same event.
  httpServer?.on('upgrade', (request, stream, head) => {
    if (request.url?.startsWith(RELAY_PATH)) relay.upgrade(request, stream, head);
  });
  httpServer?.on('close', () => relay.close());
}

export const relayPlugin = (): Plugin => ({ name: 'relay', configureServer: attach, configurePreviewServer: attach });
