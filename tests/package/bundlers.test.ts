// The README's first hit, with each plugin, built by each bundler from the installed tarball and played in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { preview, transformWithOxc } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium, openPage } from '../browser/support/browser.js';
import { createProject, packTarball } from './support/install.js';

/** In kB gzipped, beyond Excalibur. */
const HITS_BUDGET = 78;

const TOOLS = [
  'vite',
  'esbuild@0.28.2',
  'webpack@5.114.4',
  // Rollup 5 needs Node 22.
  'rollup@4.71.1',
  '@rollup/plugin-node-resolve@16.1.0',
  '@rollup/plugin-commonjs@29.1.2',
  '@rollup/plugin-json@6.2.0',
  '@rollup/plugin-replace@6.1.0',
  'parcel@2.16.4',
  // With the 1.4.14 that Parcel would install, it fails on any project with "Undefined dialect json".
  '@lezer/lr@1.4.2',
];

const REPORT_HITS = `
ghoul.get(HealthComponent).on('damaged', ({ result }) => (document.title = \`Hit for \${result.finalDamage}\`));
document.title = 'Ready';
`;

const WITH_ASSET = `import * as ex from 'excalibur';
import { ScabbardPlugin } from 'excalibur-scabbard';
const engine = new ex.Engine({ width: 480, height: 270, suppressPlayButton: true, plugins: [new ScabbardPlugin()] });
const image = new ex.ImageSource('./hero.svg');
const seen = (window.seen = { frames: 0, updates: 0, hasImage: false, outcome: 'loading' });
engine.on('postframe', () => seen.frames++);
engine.on('preupdate', () => seen.updates++);
const loader = new ex.Loader([image]);
loader.on('afterload', () => (seen.hasImage = image.isLoaded));
document.title = 'Ready';
window.start = () => void engine.start(loader).then(() => (seen.outcome = 'started'), ({ code }) => (seen.outcome = code));
`;

const WEBPACK = `
import { resolve } from 'node:path';
import webpack from 'webpack';
const entry = { hits: './hits.js', whole: './whole.js' };
// Minifying Rapier would take most of a minute.
const config = { mode: 'production', entry, output: { path: resolve('webpack') }, optimization: { minimize: false }, performance: false };
webpack(config, (error, stats) => {
  if (error || stats.hasErrors() || stats.hasWarnings()) throw error ?? new Error(stats.toString('errors-warnings'));
});
`;

const ROLLUP = `
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
const production = replace({ 'process.env.NODE_ENV': '"production"', preventAssignment: true });
export default { input: ['hits.js', 'whole.js'], output: { dir: 'rollup' }, plugins: [nodeResolve(), commonjs(), json(), production] };
`;

const PAGES = ['hits', 'whole'];
const pageFor = (name) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./${name}.js"></script>`;

let project;
let browser;

function run(command, ...args) {
  const { status, stdout, stderr } = project.run(command, args, { env: { ...process.env, NODE_ENV: 'production' } });
  expect(status, stdout + stderr).toBe(0);
}

/** Each page by itself, so that none shares a chunk with another. */
function buildWithVite(name) {
  const build = { outDir: 'vite', emptyOutDir: false, rolldownOptions: { input: `${name}.html` } };
  project.write('vite.config.js', `export default ${JSON.stringify({ base: './', build })};`);
  run('vite', 'build');
}

/** For the bundlers that write only scripts. */
function addPages(folder) {
  for (const name of PAGES) project.write(`${folder}/${name}.html`, pageFor(name));
}

beforeAll(async () => {
  project = createProject(packTarball().path, ['excalibur', ...TOOLS]);
  const { code } = await transformWithOxc(readFileSync('examples/first-hit/main.ts', 'utf8'), 'main.ts');
  const whole = code + REPORT_HITS;
  const hits = whole.replaceAll('ScabbardPlugin', 'CombatPlugin').replace('excalibur-scabbard', '$&/hits');
  const bare = `import * as ex from 'excalibur';
    const engine = new ex.Engine({ width: 480, height: 270 });
    engine.add(new ex.Actor({ radius: 24, color: ex.Color.Green }));
    await engine.start();
    document.title = 'Ready';`;
  for (const [name, script] of Object.entries({ whole, hits, bare, asset: WITH_ASSET })) {
    // Not every bundler takes an await outside a function.
    const [, imports, body] = /^((?:import .*\n)+)([^]*)$/.exec(script);
    project.write(`${name}.js`, `${imports}(async () => {${body}})();`);
    project.write(`${name}.html`, pageFor(name));
  }
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  project?.remove();
});

async function open(folder, name, headers) {
  const options = { host: '127.0.0.1', port: 0, headers };
  const server = await preview({
    root: project.folder,
    configFile: false,
    build: { outDir: folder },
    preview: options,
  });
  onTestFinished(() => server.close());
  const { page, errors } = await openPage(browser, `${server.resolvedUrls.local[0]}${name}.html`);
  onTestFinished(() => page.context().close());
  await expect.poll(async () => errors[0] ?? (await page.title()), { timeout: 180_000 }).not.toBe('');
  return { page, errors };
}

async function landHit(...where) {
  const { page, errors } = await open(...where);
  expect(errors).toEqual([]);
  await page.keyboard.press('Space');
  // Not `waitForFunction`, which uses an eval that a content security policy forbids.
  await expect.poll(() => page.title(), { timeout: 180_000 }).not.toBe('Ready');
  expect([await page.title(), errors]).toEqual(['Hit for 12', []]);
  return page;
}

describe('Vite', () => {
  beforeAll(() => [...PAGES, 'bare', 'asset'].forEach(buildWithVite));

  async function kBFetchedBy(page) {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const files = urls.map((url) => readFileSync(join(project.folder, 'vite', new URL(url).pathname)));
    return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
  }

  it('a first hit from /hits fetches no more than its budget beyond Excalibur', async () => {
    const bare = await kBFetchedBy((await open('vite', 'bare')).page);
    const hits = (await kBFetchedBy(await landHit('vite', 'hits'))) - bare;
    const whole = (await kBFetchedBy(await landHit('vite', 'whole'))) - bare;
    const [a, b, c] = [bare, hits, whole].map((kB) => kB.toFixed(1));
    console.log(`Fetched, in kB gzipped: Excalibur ${a}; beyond it, CombatPlugin ${b} and ScabbardPlugin ${c}`);
    expect(hits).toBeGreaterThan(0);
    expect(hits).toBeLessThanOrEqual(HITS_BUDGET);
  });

  const policies = () =>
    [...readFileSync('docs/bundlers.md', 'utf8').matchAll(/^Content-Security-Policy: (.*)$/gm)].map(([, policy]) => ({
      'Content-Security-Policy': policy,
    }));

  it.each(PAGES)("the %s page lands a hit under the manual's content security policy", async (name) => {
    await landHit('vite', name, policies()[0]);
  });

  it.each([
    ['hits', /A content security policy must allow 'wasm-unsafe-eval'/],
    ['whole', /Rapier, the physics engine, could not be loaded: .*WebAssembly/],
  ])("without 'wasm-unsafe-eval', the %s page does not start, and names the cause", async (name, cause) => {
    const policy = policies()[0]['Content-Security-Policy'].replace(" 'wasm-unsafe-eval'", '');
    const { page, errors } = await open('vite', name, { 'Content-Security-Policy': policy });
    await expect.poll(() => errors.join()).toMatch(cause);
    expect(await page.title()).toBe('');
  });

  /** Starts a game that has an image, and holds back that and Rapier until both have been asked for. */
  async function startLoading() {
    const { page, errors } = await open('vite', 'asset', policies()[1]);
    const held = {};
    await page.route(/rapier.*\.js$/, (route) => void (held.rapier = route));
    await page.route(/hero\.svg$/, (route) => void (held.image = route));
    await page.evaluate(() => window.start());
    const until = (read) => expect.poll(read, { timeout: 180_000 });
    const seen = () => page.evaluate(() => window.seen);
    await until(() => Object.keys(held).length).toBe(2);
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
    await held.image.fulfill({ contentType: 'image/svg+xml', body });
    await until(seen).toMatchObject({ hasImage: true });
    return { rapier: held.rapier, seen, until, errors };
  }

  it("Rapier downloads alongside a game's image, and nothing updates until both have arrived", async () => {
    const { rapier, seen, until, errors } = await startLoading();
    const { frames } = await seen();
    await until(async () => (await seen()).frames).toBeGreaterThan(frames + 10);
    expect(await seen()).toMatchObject({ updates: 0, outcome: 'loading' });
    await rapier.continue();
    await until(async () => (await seen()).updates).toBeGreaterThan(0);
    expect([(await seen()).outcome, errors]).toEqual(['started', []]);
  });

  it('a download of Rapier that fails rejects the start, with no update', async () => {
    const { rapier, seen, until } = await startLoading();
    await rapier.abort();
    await until(seen).toMatchObject({ updates: 0, outcome: 'PHYSICS_UNAVAILABLE' });
  });
});

it.each([
  [
    'esbuild',
    () => run('esbuild', 'hits.js', 'whole.js', '--bundle', '--splitting', '--format=esm', '--outdir=esbuild'),
  ],
  ['webpack', () => (project.write('pack.js', WEBPACK), run('node', 'pack.js'))],
  ['rollup', () => (project.write('rollup.config.js', ROLLUP), run('rollup', '--config'))],
  ['parcel', () => run('parcel', 'build', 'hits.html', 'whole.html', '--no-source-maps', '--dist-dir', 'parcel')],
])('%s builds a first hit that lands, with either plugin', async (bundler, build) => {
  build();
  if (bundler !== 'parcel') addPages(bundler);
  for (const name of PAGES) await (await landHit(bundler, name)).close();
});
