import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const pages = execFileSync('git', ['ls-files', '*.md'], { encoding: 'utf8' })
  .trim()
  .split('\n')
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

it('every TypeScript snippet compiles', () => {
  const folder = '.snippets';
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const snippets = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => ({
      name: `${path.replaceAll('/', '-')}-line-${text.slice(0, match.index).split('\n').length}.ts`,
      code: match[1],
    })),
  );
  for (const { name, code } of snippets) writeFileSync(join(folder, name), `${code}\nexport {};\n`);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ extends: '../tsconfig.json', include: ['*.ts'] }));

  const { stdout, status } = spawnSync('npx', ['tsc', '-p', folder], { encoding: 'utf8' });
  expect(snippets.length).toBeGreaterThan(10);
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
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

it('every export is named in the docs', async () => {
  const manual = pages.map(({ text }) => text).join('\n');
  const entries = ['core', 'data', 'engine-plugin', 'tools/node'].map((folder) => import(`../../${folder}/index.ts`));
  const names = (await Promise.all(entries)).flatMap(Object.keys);
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});
