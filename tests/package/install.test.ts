import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium, openPage } from '../browser/support/browser.js';
import { createProject, GIT_URL, packTarball } from './support/install.js';

const tarball = packTarball();

const compilerOptions = { strict: true, noEmit: true, target: 'es2022', module: 'esnext', moduleResolution: 'bundler' };

const REPORT_HITS = `
ghoul.get(HealthComponent).on('damaged', ({ result }) => (document.title = \`Hit for \${result.finalDamage}\`));
document.title = 'Ready';
`;

it.each([
  ['the tarball', tarball.path],
  ['a git URL', GIT_URL],
])('from %s, an empty Vite project type-checks, builds and lands a hit', async (_, source) => {
  const project = createProject(source, ['excalibur', 'typescript', 'vite']);
  onTestFinished(project.remove);
  project.write('index.html', readFileSync('examples/first-hit/index.html'));
  project.write('main.ts', readFileSync('examples/first-hit/main.ts', 'utf8') + REPORT_HITS);
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['main.ts'] }));

  expect(project.run('tsc', ['--skipLibCheck'])).toMatchObject({ status: 0, stdout: '' });
  // Excalibur's own types need skipLibCheck. Ours must hold without it.
  const problems = project.run('tsc', ['--skipLibCheck', 'false']).stdout.split('\n');
  expect(problems.filter((line) => line.includes('excalibur-scabbard'))).toEqual([]);
  expect(project.run('vite', ['build'])).toMatchObject({ status: 0 });

  const server = await preview({ root: project.folder, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const { page, errors } = await openPage(browser, server.resolvedUrls.local[0]);
  await page.waitForFunction(() => document.title === 'Ready');
  await page.keyboard.press('Space');
  await page.waitForFunction(() => document.title !== 'Ready');
  expect([await page.title(), errors]).toEqual(['Hit for 12', []]);
});

const HEADLESS = `
import { createRun } from 'excalibur-scabbard/core';
import { FileStorage } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';

const run = await createRun({ packs: [basePack, tallowPack] });
run.startRun(7);
run.beginBoss();
while (run.phase === 'boss' && run.tick < 100_000) run.step();
console.log(run.state.runStatus, FileStorage.name);
`;

it('the core type-checks and plays a run in Node, with Excalibur absent', () => {
  const project = createProject(tarball.path, ['typescript', '@types/node']);
  onTestFinished(project.remove);
  expect(existsSync(join(project.folder, 'node_modules/excalibur'))).toBe(false);
  project.write('main.ts', HEADLESS);
  const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
  const problems = project.run('tsc', [...flags, '--skipLibCheck', 'false', 'main.ts']).stdout.split('\n');
  expect(problems.filter((line) => /^main|excalibur/.test(line))).toEqual([]);
  expect(project.run('node', ['main.js'])).toEqual({ status: 0, stdout: 'defeat FileStorage\n', stderr: '' });
});

it.each([
  ['publint', ['--strict']],
  ['attw', ['--profile', 'esm-only']],
])('%s finds nothing wrong with the tarball', (tool, flags) => {
  const { status, stdout, stderr } = spawnSync('npx', [tool, tarball.path, ...flags], { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});
