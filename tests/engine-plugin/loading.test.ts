// @vitest-environment happy-dom
// Rapier and the game's assets each finish when the test says so, while frames go on.
import * as rapier from '@dimforge/rapier2d-compat';
import * as ex from 'excalibur';
import { ScabbardPlugin } from 'excalibur-scabbard';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEngine, TICK_MS } from './support.js';

function startLoading(pluginsAround = (scabbard) => [scabbard]) {
  const [download, asset] = [new ex.Future(), new ex.Future()];
  const init = vi.fn(rapier.init).mockImplementationOnce(() => download.promise.then(rapier.init));
  const engine = createEngine({ plugins: pluginsAround(new ScabbardPlugin({ rapier: { ...rapier, init } })) });
  const image = { isLoaded: false, load: vi.fn(() => asset.promise) };
  const loader = new ex.DefaultLoader({ loadables: [image] });
  const unlock = vi.spyOn(ex.WebAudio, 'unlock').mockResolvedValue(true);
  onTestFinished(() => unlock.mockRestore());
  const seen = { updates: 0, outcome: 'loading' };
  engine.on('preupdate', () => seen.updates++);
  const started = engine.start(loader).then(
    () => (seen.outcome = 'started'),
    (error) => (seen.outcome = error.code),
  );
  /** Long enough for a loader's own delay of half a second. */
  const frames = async () => {
    for (let i = 0; i < 10; i++) {
      await new Promise((resolve) => setTimeout(resolve));
      if (engine.isRunning) engine.clock.run(6, TICK_MS);
    }
  };
  return { engine, loader, init, image, download, asset, seen, started, frames };
}

test.each([
  ['download', 'asset'],
  ['asset', 'download'],
])('both load at once, and nothing updates after the %s until the %s is ready too', async (first, second) => {
  const game = startLoading();
  const { engine, init, image, seen, frames } = game;
  await frames();
  expect([init.mock.calls.length, image.load.mock.calls.length]).toEqual([1, 1]);
  game[first].resolve();
  await frames();
  expect([seen, engine.isLoaded]).toEqual([{ updates: 0, outcome: 'loading' }, false]);
  game[second].resolve();
  await Promise.all([frames(), game.started]);
  await frames();
  expect([seen.outcome, seen.updates > 0]).toEqual(['started', true]);
});

test('an asset that fails does not let the game start without Rapier', async () => {
  const error = vi.spyOn(ex.Logger.getInstance(), 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  const { asset, download, seen, started, frames } = startLoading();
  await frames();
  asset.reject(new Error('404'));
  await frames();
  expect(seen).toEqual({ updates: 0, outcome: 'loading' });
  download.resolve();
  expect(await started).toBe('started');
});

test('a failed download rejects the start with no update, and the same loader can start again', async () => {
  const { engine, loader, asset, download, seen, frames } = startLoading();
  await frames();
  download.reject(new Error('offline'));
  asset.resolve();
  await frames();
  expect([seen, engine.isRunning]).toEqual([{ updates: 0, outcome: 'PHYSICS_UNAVAILABLE' }, false]);
  await engine.start(loader);
  await frames();
  expect(seen.updates).toBeGreaterThan(0);
});

test.each([
  ['an earlier onLoadComplete', 'onLoadComplete', (ours, other) => [other, ours]],
  ['a later onLoad', 'onLoad', (ours, other) => [ours, other]],
])('another plugin with %s still finds Scabbard ready', async (_, hook, order) => {
  const found = [];
  const { asset, download, started, frames } = startLoading((ours) =>
    order(ours, Object.assign(new ex.Plugin('other'), { [hook]: async () => void found.push(ours.isReady) })),
  );
  asset.resolve();
  await frames();
  download.resolve();
  while (found.length === 0) await frames();
  await Promise.all([frames(), started]);
  expect(found).toEqual([true]);
});
