// Builds the tutorial's steps from the page itself, in a new project that has the tarball, and plays them by keyboard.
// The page's clock is stepped by hand, so a slow machine plays the same game.
import { preview } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium, openPage } from '../browser/support/browser.js';
import { createProject, packTarball } from './support/install.js';
import { tutorialSteps } from './support/tutorial.js';

/** The checks of Vite's `vanilla-ts` template. */
const compilerOptions = {
  target: 'es2023',
  module: 'esnext',
  moduleResolution: 'bundler',
  lib: ['es2023', 'dom'],
  types: ['vite/client'],
  skipLibCheck: true,
  verbatimModuleSyntax: true,
  noEmit: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  erasableSyntaxOnly: true,
};

const steps = tutorialSteps();
const numbers = steps.map((_, index) => index + 1);

let project;
let server;
let browser;

beforeAll(async () => {
  project = createProject(packTarball().path, ['excalibur', 'typescript', 'vite']);
  for (const step of numbers) {
    project.write(`${step}.ts`, steps[step - 1]);
    project.write(
      `${step}.html`,
      `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./${step}.ts"></script>`,
    );
  }
  const build = { rolldownOptions: { input: numbers.map((step) => `${step}.html`) } };
  project.write('vite.config.js', `export default ${JSON.stringify({ build })};`);
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.ts'] }));
  const { status, stderr } = project.run('vite', ['build'], { env: { ...process.env, NODE_ENV: 'production' } });
  if (status !== 0) throw new Error(stderr);
  server = await preview({ root: project.folder, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  project?.remove();
});

/** Runs in the page. The knight is the narrower fighter. */
function readScene() {
  const { actors } = window.___EXCALIBUR_DEVTOOL.currentScene;
  const fighter = (width) => {
    const actor = actors.find((each) => each.collider.localBounds.width === width);
    if (!actor) return undefined;
    const [health, attacks] = ['heal', 'queue'].map((method) => actor.getComponents().find((each) => each[method]));
    return { x: actor.pos.x, y: actor.pos.y, hp: health?.currentHp, phase: attacks?.current?.phase };
  };
  return { knight: fighter(32), ogre: fighter(56), words: actors.flatMap(({ text }) => text ?? []) };
}

async function play(step) {
  const { page, errors } = await openPage(browser, 'about:blank', { viewport: { width: 660, height: 320 } });
  onTestFinished(() => page.context().close());
  page.on('console', (message) => message.text().includes('Scabbard') && errors.push(message.text()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${server.resolvedUrls.local[0]}${step}.html`);
  const isReady = () => page.evaluate(() => window.___EXCALIBUR_DEVTOOL?.isReady);
  await expect.poll(isReady, { timeout: 180_000 }).toBe(true);

  const scene = () => page.evaluate(readScene);
  const wait = async (ms) => {
    for (let left = ms; left > 0; left -= 50) await page.clock.fastForward(50);
  };
  const until = async (isDone, act = () => wait(50)) => {
    for (let tries = 0; !isDone(await scene()); tries++) {
      expect(tries, errors.join()).toBeLessThan(300);
      await act();
    }
  };
  const walk = async (key, isThere) => {
    await page.keyboard.down(key);
    await until(isThere);
    await page.keyboard.up(key);
  };
  const approach = () => walk('ArrowRight', ({ knight, ogre }) => ogre.x - knight.x < 80);
  const attack = async (presses) => {
    for (let i = 0; i < presses; i++) {
      await page.keyboard.press('x');
      await wait(200);
    }
    await until(({ knight }) => !knight.phase);
  };
  await wait(50);
  return { page, errors, scene, wait, until, walk, approach, attack };
}

it('every step compiles', () => {
  expect(steps).toHaveLength(9);
  expect(project.run('tsc')).toMatchObject({ stdout: '', status: 0 });
});

it.each(numbers)('step %i runs with no error or warning', async (step) => {
  const { page, errors, wait, scene } = await play(step);
  for (const key of ['ArrowRight', 'x', 'b']) await page.keyboard.press(key);
  await wait(200);
  const { knight, ogre } = await scene();
  expect([Boolean(knight), Boolean(ogre), errors]).toEqual([step >= 2, step >= 3, []]);
});

it('step 5: a slash takes 8 HP and shows it, and pushes nobody', async () => {
  const { scene, approach, attack } = await play(5);
  await approach();
  await attack(1);
  expect(await scene()).toMatchObject({ ogre: { x: 460, hp: 142 }, words: ['8'] });
});

it('step 7: three presses make the combo, whose knockback is level and stops at the wall', async () => {
  const { scene, wait, approach, attack } = await play(7);
  for (let combo = 0; combo < 2; combo++) {
    await approach();
    await attack(3);
    await wait(200);
  }
  const { hp, x, y } = (await scene()).ogre;
  expect([hp, Math.round(x), Math.round(y)]).toEqual([150 - 2 * (8 + 10 + 20), 620 - 56 / 2, 260]);
});

it('the last step: a bot that steps back from the club and then makes its combo wins unhurt', async () => {
  const { errors, scene, until, walk, approach, attack } = await play(steps.length);
  const round = async () => {
    await walk('ArrowRight', ({ ogre }) => ogre.phase === 'windup');
    await walk('ArrowLeft', ({ knight, ogre }) => ogre.x - knight.x > 125);
    await until(({ ogre }) => ogre.phase === 'recovery');
    await approach();
    await attack(3);
  };
  await until(({ ogre }) => !ogre, round);
  const { knight, words } = await scene();
  expect([knight.hp, errors]).toEqual([60, []]);
  expect(words).toContain('You win! Press R to play again.');
});

it('the last step: a knight who stands still loses, and R starts again', async () => {
  const { page, errors, scene, until } = await play(steps.length);
  await until(({ knight }) => !knight);
  expect((await scene()).words).toContain('You lose. Press R to try again.');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('r')]);
  const knightHp = () => scene().then(({ knight }) => knight?.hp);
  await expect.poll(knightHp, { timeout: 180_000 }).toBe(60);
  expect(errors).toEqual([]);
});
