// A Vite plugin. As a static server does, it sends `/examples/towers` to `/examples/towers/`, where the page's
// relative links work.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Connect, Plugin } from 'vite';

function redirect(root: string, base: string): Connect.NextHandleFunction {
  return ({ url = '/' }, response, next) => {
    const [, path = '', query = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(url) ?? [];
    if (!path.startsWith(base) || !existsSync(join(root, path.slice(base.length), 'index.html'))) return next();
    response.writeHead(302, { location: `${path}/${query}` }).end();
  };
}

/** A relative base is served from the top. */
const pathOf = (base: string) => (base.startsWith('/') ? base : '/');

export function folderRedirect(): Plugin {
  return {
    name: 'scabbard:folder-redirect',
    configureServer: ({ middlewares, config: { root, base } }) => void middlewares.use(redirect(root, pathOf(base))),
    configurePreviewServer({ middlewares, config: { root, base, build } }) {
      middlewares.use(redirect(resolve(root, build.outDir), pathOf(base)));
    },
  };
}
