import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as plugin from 'excalibur-scabbard';
import * as hits from 'excalibur-scabbard/hits';
import * as net from 'excalibur-scabbard/net';
import * as node from 'excalibur-scabbard/node';
import * as packs from 'excalibur-scabbard/packs';
import { expect, it } from 'vitest';
import { compileAsOutsider, scratchFolder } from './support/outsider.js';

const pages = execFileSync('git', ['ls-files', '*.md'], { encoding: 'utf8' })
  .trim()
  .split('\n')
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

it('every TypeScript snippet compiles against the published types', () => {
  // The tutorial's blocks build on each other, so its own test compiles them.
  const standalone = pages.filter(({ path }) => path !== 'docs/tutorial.md');
  const snippets = standalone.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => [
      `${path.replaceAll('/', '-')}-line-${text.slice(0, match.index).split('\n').length}.ts`,
      `${match[1]}\nexport {};\n`,
    ]),
  );
  expect(snippets.length).toBeGreaterThan(10);
  expect(compileAsOutsider(scratchFolder(Object.fromEntries(snippets)))).toEqual({ stdout: '', status: 0 });
});

it("the README's first hit is the example that the browser tests play", () => {
  expect(readFileSync('README.md', 'utf8')).toContain(
    `\`\`\`ts\n${readFileSync('examples/first-hit/main.ts', 'utf8')}\`\`\``,
  );
});

it('every link within the repository leads somewhere', () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, file, anchor]) => ({
      from: path,
      to: file ? join(dirname(path), file) : path,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(({ to, anchor }) => !existsSync(to) || (anchor && !anchorsOf(to).includes(anchor)))).toEqual([]);
});

it('every export is listed on the API page', () => {
  const manual = readFileSync('docs/api.md', 'utf8');
  const names = [plugin, hits, packs, net, node].flatMap(Object.keys);
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});
