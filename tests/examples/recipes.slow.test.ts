// @vitest-environment happy-dom
// Each recipe's own source, on the page's own stage, played by the page's controls.
import { readdirSync, readFileSync } from 'node:fs';
import * as ex from 'excalibur';
import { AttackComponent, CombatPlugin, HealthComponent, teleport } from 'excalibur-scabbard/hits';
import { expect, onTestFinished, test } from 'vitest';
import { RECIPES } from '../../examples/recipes/data/index.js';
import { startDemo } from '../../examples/recipes/demos.js';
import { teams } from '../../examples/recipes/recipes/factions.js';
import { BINDINGS } from '../../examples/recipes/stage.js';
import { collectWarnings, createEngine, hpOf, TICK_MS } from '../engine-plugin/support.js';

const FOLDER = 'examples/recipes';
const sourceOf = (path) => readFileSync(`${FOLDER}/${path}`, 'utf8');

async function play(id) {
  const mistakes = collectWarnings();
  onTestFinished(() => expect(mistakes).toEqual([]));
  const plugin = new CombatPlugin({ teams, onListenerError: (error) => mistakes.push(error) });
  const engine = createEngine({ plugins: [plugin], fixedUpdateFps: 60 });
  const { input } = plugin;
  input.bind(BINDINGS);
  await engine.start();
  const stage = startDemo(id, engine.currentScene, input);

  let tick = 0;
  const hits = [];
  stage.onTick(() => tick++);
  for (const target of stage.cast) {
    target.get(HealthComponent)?.on('damaged', ({ cause, attacker, result }) => {
      const text = `${attacker?.name ?? '?'} ${cause} ${target.name} ${Math.round(result.finalDamage)}`;
      hits.push({ text, tick, target });
    });
  }
  const wait = (ticks) => engine.clock.run(ticks, TICK_MS);
  const until = (isDone) => {
    for (let tries = 0; !isDone(); tries++, wait(1)) expect(tries).toBeLessThan(3600);
  };
  const hold = (action, ticks) => (input.press(action), wait(ticks), input.release(action));
  const act = (at, ticks = 40) => {
    stage.pointer = at;
    hold('act', 1);
    wait(ticks);
  };
  const standBy = ({ pos }, x) => teleport(stage.hero, pos.add(ex.vec(x, 0)));
  const log = () => hits.map(({ text }) => text);
  return { stage, hero: stage.hero, input, hits, log, wait, until, hold, act, standBy };
}

test('the page lists all sixteen recipes', () => {
  const files = Object.keys(RECIPES).map((id) => `${id}.ts`);
  expect([files.length, readdirSync(`${FOLDER}/recipes`).sort()]).toEqual([16, files.sort()]);
});

test.each(Object.keys(RECIPES))('%s is at most 15 lines, needs only the package, and zeroes no damage', (id) => {
  const source = sourceOf(`recipes/${id}.ts`);
  const lines = source.split('\n');
  expect(lines.filter((line) => !/^\s*(import |\/\/|$)/.test(line)).length).toBeLessThanOrEqual(15);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
  expect(new Set(source.match(/(?<=from ')[^']+/g))).toEqual(new Set(['excalibur', 'excalibur-scabbard/hits']));
  expect(source).not.toMatch(/(baseDamage: |Multiplier: |vulnerability: |scale\()0(?![.\d])/);
});

test('the stage does none of the combat for a recipe', () => {
  expect(sourceOf('stage.ts') + sourceOf('demos.ts')).not.toMatch(
    /new (Health|Hurtbox|Attack)Component|\.(intercept|receiveDamage|heal|applyStatus|setHostile|define|guard)\(/,
  );
});

test('stomp: a landing hurts only the slime and bounces, and a touch from the side hurts only the hero', async () => {
  const { stage, hero, hits, log, until } = await play('stomp');
  const slime = stage.one('slime');
  until(() => hits.length === 1);
  expect(log()).toEqual(['slime touch hero 10']);
  hero.get(HealthComponent).setInvulnerable(0);
  teleport(hero, slime.pos.add(ex.vec(0, -80)));
  until(() => hits.length === 2);
  expect(hero.vel.y).toBeLessThan(-300);
  until(() => slime.isKilled);
  expect(log().slice(1)).toEqual(Array(3).fill('hero stomp slime 10'));
});

test('headshot: the head takes three times what the body does', async () => {
  const { stage, log, act } = await play('headshot');
  const { pos } = stage.one('golem');
  act(pos);
  act(pos.add(ex.vec(0, -48)));
  expect(log()).toEqual(['hero arrow golem 10', 'hero arrow golem 30']);
});

test('shield: it blocks the front and not the back, and turns with its bearer', async () => {
  const { stage, act, standBy, wait } = await play('shield');
  const sentry = stage.one('sentry');
  const strikeFrom = (x) => (standBy(sentry, x), act(sentry.pos), hpOf(sentry));
  expect([strikeFrom(-40), strikeFrom(40)]).toEqual([60, 40]);
  wait(600);
  expect([strikeFrom(40), strikeFrom(-40)]).toEqual([40, 20]);
});

test("reflect: a shot that meets the ward hurts its shooter, and is the hero's", async () => {
  const { input, hits, log, until } = await play('reflect');
  until(() => hits.length === 1);
  input.press('act');
  until(() => hits.length === 3);
  expect(log()).toEqual(['warlock hex hero 10', 'hero hex warlock 10', 'hero hex warlock 10']);
});

test('spikes: they hurt again as the i-frames end, and two at once hurt once', async () => {
  const { stage, hero, hits, wait } = await play('spikes');
  teleport(hero, stage.all('spikes')[1].pos.add(ex.vec(22, 0)));
  wait(120);
  expect([hpOf(hero), hits.map(({ tick }) => tick - hits[0].tick)]).toEqual([30, [0, 45, 90]]);
});

test('lifesteal: it heals by half of the HP taken, and not for overkill', async () => {
  const { stage, hero, log, act, standBy } = await play('lifesteal');
  const slime = stage.one('slime');
  standBy(slime, -35);
  const hps = [hpOf(hero), ...[1, 2].map(() => (act(slime.pos), hpOf(hero)))];
  expect([hps, log()]).toEqual([[10, 20, 22], Array(2).fill('hero sword slime 20')]);
});

test('thorns: each bite is answered, until the biters are dead', async () => {
  const { stage, hero, log, until } = await play('thorns');
  until(() => stage.isOver);
  expect(log().slice(0, 2)).toEqual(['slime bite hero 5', 'hero thorns slime 10']);
  expect([hpOf(hero), stage.all('slime').map(hpOf)]).toEqual([55, [0, 0, 0]]);
});

test('mana: a cast needs its cooldown over and its mana, which comes back', async () => {
  const { stage, hero, log, act } = await play('mana');
  const cast = (ticks) => {
    const before = hero.get(HealthComponent).resource('mana');
    act(stage.one('slime').pos, 0);
    const spent = Math.max(0, Math.round(before - hero.get(HealthComponent).resource('mana')));
    stage.scene.engine.clock.run(ticks, TICK_MS);
    return spent;
  };
  expect([10, 20, 30, 30, 90, 0].map(cast)).toEqual([30, 0, 30, 30, 0, 30]);
  expect(log()[0]).toBe('hero fireball slime 20');
});

test('stun: it cuts the slam short and holds the ogre, who slams once it wears off', async () => {
  const { stage, hits, log, until, act, hold } = await play('stun');
  const ogre = stage.one('ogre');
  until(() => ogre.get(AttackComponent).current?.progress > 0.8);
  act(undefined, 1);
  const { x } = ogre.pos;
  hold('left', 20);
  expect([ogre.get(AttackComponent).current, ogre.pos.x]).toEqual([undefined, x]);
  until(() => hits.length === 2);
  expect(log()).toEqual(['hero shout ogre 15', 'ogre slam hero 20']);
  expect(hits[1].tick - hits[0].tick).toBeGreaterThan(120 + 60);
});

test('regeneration: HP comes back at its rate, up to the maximum', async () => {
  const { hero, input, hits, until, hold, wait } = await play('regeneration');
  input.press('right');
  until(() => hits.length > 0);
  input.release('right');
  hold('left', 10);
  const hurt = hpOf(hero);
  wait(60);
  expect(hpOf(hero)).toBe(hurt + 6);
  wait(600);
  expect(hpOf(hero)).toBe(60);
});

test('upgrade: each gem adds to damage and to HP', async () => {
  const { stage, hero, log, act, standBy, wait } = await play('upgrade');
  const dummy = stage.one('dummy');
  const strike = () => (standBy(dummy, -40), act(dummy.pos));
  strike();
  for (const gem of stage.all('gem')) {
    standBy(gem, 5);
    wait(5);
    strike();
  }
  expect([hpOf(hero), log()]).toEqual([120, [10, 15, 20, 25].map((damage) => `hero sword dummy ${damage}`)]);
});

test.each([
  ['none', ['bandit guard', 'bandit wolf', 'guard bandit', 'guard wolf', 'wolf bandit', 'wolf guard']],
  ['guards and wolves', ['bandit guard', 'bandit wolf', 'guard bandit', 'wolf bandit']],
])('factions: with an alliance of %s, who hits whom', async (alliance, pairs) => {
  const { stage, log, act, until } = await play('factions');
  if (alliance !== 'none') act();
  until(() => stage.isOver);
  expect(new Set(log().map((text) => text.replace(/ maul| \d+/g, '')))).toEqual(new Set(pairs));
});

test('charm: the wolf fights its pack and spares the hero, until it wears off', async () => {
  const { stage, hero, hits, log, act, until, wait } = await play('charm');
  const [wolf, ...pack] = stage.all('wolf').map((actor) => actor.get(HealthComponent));
  act(wolf.owner.pos, 0);
  until(() => hits.length === 3);
  expect(log()).toEqual(['hero kiss wolf 1', 'wolf bite wolf 8', 'wolf bite wolf 8']);
  for (const other of pack) other.setCurrentHp(0);
  teleport(wolf.owner, hero.pos.add(ex.vec(20, 0)));
  wait(30);
  expect([wolf.team, hpOf(hero)]).toEqual(['player', 100]);
  until(() => hpOf(hero) < 100);
  expect([wolf.team, hits.at(-1).tick - hits[0].tick >= 359]).toEqual(['enemy', true]);
});

test('explosion: one arrow sets off every keg in reach of another, for less damage farther out', async () => {
  const { stage, log, act } = await play('explosion');
  act(stage.one('keg').pos);
  expect(stage.all('keg').map(hpOf)).toEqual([0, 0, 0, 0, 0, 0, 0, 10]);
  expect(log().slice(0, 3)).toEqual(['hero arrow keg 10', 'keg blast keg 19', 'keg blast keg 16']);
});

test('lightning: it hits five in turn, each once, and leaves the sixth', async () => {
  const { stage, hits, act } = await play('lightning');
  const slimes = stage.all('slime');
  act(slimes[0].pos, 90);
  expect(hits.map(({ target }) => slimes.indexOf(target))).toEqual([0, 1, 2, 3, 4]);
});

test('laser: a flick in one tick hits all between its two aims, but not behind the pillar', async () => {
  const { stage, hero, input, wait } = await play('laser');
  input.press('act');
  for (const angle of [-1.2, 1.2]) {
    stage.pointer = hero.pos.add(ex.Vector.fromAngle(angle));
    wait(3);
  }
  input.release('act');
  stage.pointer = stage.one('slime').pos;
  wait(30);
  expect(stage.all('slime').map(hpOf)).toEqual([25, 25, 25, 30, 25]);
});
