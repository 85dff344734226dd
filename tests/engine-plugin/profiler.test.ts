// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { BrowserProfiler, combatOf, HealthComponent, HurtboxComponent, Profiler } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { expect, test } from 'vitest';
import { pitPack } from './packs.js';
import { startGame } from './support.js';

const overlay = () => document.querySelector('[aria-label="Scabbard profiler"]');

function addGhoul({ scene }) {
  const ghoul = new ex.Actor({ radius: 8 });
  ghoul.addComponent(new HealthComponent({ maxHp: 30 }));
  ghoul.addComponent(new HurtboxComponent({ team: 'enemy' }));
  scene.add(ghoul);
}

const ownEncounter = () => ({ begin() {}, step() {}, end() {}, outcome: 'ongoing' });

test.each([
  ['components alone', 1, addGhoul],
  [
    "a game's own encounter",
    1,
    (game) => [addGhoul(game), game.scabbard.attach(game.scene, ownEncounter()).run.startRun(1)],
  ],
  ['the Arena', 7, ({ scabbard, scene }) => scabbard.attach(scene).run.startRun(1)],
  ['the Arena beside components', 8, (game) => [game.scabbard.attach(game.scene).run.startRun(1), addGhoul(game)]],
])('with %s, each tick is sampled once and each frame is drawn once', async (_, bodies, setUp) => {
  const game = await startGame({ plugin: { packs: [basePack, pitPack] } });
  setUp(game);
  game.frames(2);
  const steps = [];
  game.scabbard.profiler = new Profiler({ clock: () => 0, onStep: (step) => steps.push(step) });
  game.frames(10, 1000 / 30);
  expect(game.scabbard.profiler.history().bodies).toEqual(Array(20).fill(bodies));
  expect(steps.filter((step) => step === 'draw')).toHaveLength(10);
  expect(new Set(steps)).toEqual(new Set(Profiler.STEPS));
});

test("a game's pretick listeners count as deciding", async () => {
  const game = await startGame();
  let now = 0;
  addGhoul(game);
  game.frames(2);
  combatOf(game.scene).on('pretick', () => (now += 3));
  game.scabbard.profiler = new Profiler({ clock: () => now });
  game.frames(2);
  expect(game.scabbard.profiler.history().decide).toEqual([3, 3]);
});

test("the overlay sets Excalibur's own update apart from the ticks, and says when it has stopped time", async () => {
  const game = await startGame();
  const { engine, scene, scabbard, frames } = game;
  let [spent, updateMs] = [0, 7];
  const now = engine.clock.now.bind(engine.clock);
  addGhoul(game);
  combatOf(scene).on('pretick', () => (spent += 3));
  scene.on('preupdate', () => (spent += updateMs));
  engine.on('preframe', () => (engine.clock.now = () => now() + spent));
  engine.on('postframe', () => (engine.clock.now = now));
  scabbard.profiler = new Profiler({ clock: () => spent });
  scabbard.showProfiler = true;
  frames(20);
  expect(overlay().textContent).toMatch(/tick3\.00.*update7\.00/);
  expect(overlay().textContent).not.toContain('stops time');
  updateMs = 2;
  scabbard.profiler.reset();
  frames(20);
  expect(overlay().textContent).toMatch(/update2\.002\.02\.0/);
  frames(6, 300);
  expect(overlay().textContent).toContain('stops time');
});

test('the overlay brings a profiler, and takes only its own away', async () => {
  const game = await startGame();
  const { scabbard, frames, engine } = game;
  addGhoul(game);
  scabbard.showProfiler = true;
  frames(20);
  expect(overlay().textContent).toMatch(/bodies1\.011/);
  scabbard.showProfiler = false;
  expect([overlay(), scabbard.profiler]).toEqual([null, undefined]);

  const own = (scabbard.profiler = new BrowserProfiler());
  scabbard.showProfiler = true;
  scabbard.showProfiler = false;
  expect(scabbard.profiler).toBe(own);

  scabbard.showProfiler = true;
  frames();
  expect(overlay()).not.toBeNull();
  engine.removePlugin('scabbard');
  expect(overlay()).toBeNull();
});

test('a profiler that is taken away is never called again', async () => {
  const game = await startGame();
  let readings = 0;
  addGhoul(game);
  game.scabbard.profiler = new Profiler({ clock: () => readings++ });
  game.frames(3);
  game.scabbard.profiler = undefined;
  const before = readings;
  game.frames(3);
  expect([before > 0, readings]).toEqual([true, before]);
  expect(() => (game.scabbard.profiler = true)).toThrow(/profiler must be a Profiler/);
});

test('a coarse clock is owned up to', async () => {
  const game = await startGame();
  let readings = 0;
  addGhoul(game);
  game.scabbard.profiler = new Profiler({ clock: () => Math.floor(readings++ / 47) / 10 });
  game.scabbard.showProfiler = true;
  game.frames(60);
  expect(overlay().textContent).toMatch(/detect0\.0\d<0\.1.*Clock step 0\.1 ms/);
});
