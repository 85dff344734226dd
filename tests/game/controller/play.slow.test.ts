// @vitest-environment happy-dom
import { seedFromText } from 'excalibur-scabbard';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CurtainKeeper } from '../../../game/controller/curtain-keeper.js';
import { free } from '../../../game/model/lounge.js';
import { Store } from '../../../game/model/store.js';
import { lessonDue } from '../../../game/model/tutorial.js';
import { tap } from '../../engine-plugin/support.js';
import { CRYPT, openTallow } from '../support.js';

beforeEach(() => localStorage.clear());
afterEach(() => vi.useRealTimers());

const holdTimers = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

test('the daily run starts from the date, with the loadout that was used last', async () => {
  const { run, actions } = await openTallow({ now: () => Date.parse('2027-01-02T10:00Z') });
  actions.run.prepare({ loadoutId: 'pillar' });
  actions.run.begin();
  actions.run.prepareDaily();
  actions.run.begin();
  actions.menu.agree();
  expect([run.state.runSeed, run.loadout.id]).toEqual([seedFromText('daily 2027-01-02'), 'pillar']);
});

test("a link's unknown loadout gives way to a real one", async () => {
  const { model, actions } = await openTallow();
  actions.run.prepare({ seedText: '1', loadoutId: 'no_such_thing' });
  expect(model.plan.value.loadoutId).toBe('taper');
});

test('no tick passes while paused, and a key pressed meanwhile does nothing afterwards', async () => {
  const { engine, run, actions, frames, begin } = await openTallow();
  begin();
  frames(5);
  actions.menu.back();
  const { tick } = run;
  frames(5);
  tap(engine, 'Space');
  expect(run.tick).toBe(tick);
  actions.menu.back();
  frames(3);
  expect([run.tick > tick, run.player.state]).toEqual([true, 'idle']);
});

test('a fight that is continued is paused before the clock starts', async () => {
  const { engine, model, actions, begin } = await openTallow();
  begin();
  actions.menu.show('title');
  const overlaysAtStart = [];
  vi.spyOn(engine.clock, 'start').mockImplementation(() => overlaysAtStart.push(model.overlays.value));
  actions.run.resume();
  expect(overlaysAtStart).toEqual([['pause']]);
});

test('the first room moves on to the next lesson as each is done', async () => {
  const { engine, run, model, frames, begin } = await openTallow();
  const due = () => lessonDue(run, model.profile.value.lessons);
  begin();
  expect(due()).toBe('move');
  engine.input.keyboard.triggerEvent('down', 'KeyW');
  frames(40);
  expect(due()).toBe('attack');
  tap(engine, 'Space');
  frames(2);
  expect(model.profile.value.lessons).toEqual(['move', 'dodge']);
  run.debugDamage(70);
  expect(due()).toBe('heal');
});

test('what the first room did not teach takes turns in the next', async () => {
  const { stages, ...rest } = CRYPT.at(-1);
  const packs = [...CRYPT.slice(0, -1), { ...rest, stages: [stages[0], { ...stages[0], id: 'second' }] }];
  const { run, begin, win } = await openTallow({ packs });
  begin();
  win();
  const taught = new Set();
  for (let tick = 0; tick < 1500; tick++) {
    taught.add(lessonDue(run, ['move', 'attack']));
    run.step();
  }
  expect(taught).toEqual(new Set(['dodge', 'block', 'heavy_attack']));
  expect(lessonDue(run, ['dodge', 'block', 'heavy_attack'])).toBeUndefined();
});

test('a curtain stays shut for as long as the player keeps mashing', () => {
  holdTimers();
  const curtain = new Store('open');
  const keeper = new CurtainKeeper(curtain);
  keeper.closeFor(750);
  for (let press = 0; press < 40; press++) {
    vi.advanceTimersByTime(500);
    expect(curtain.value).not.toBe('open');
    keeper.notePress();
  }
  vi.advanceTimersByTime(1000);
  expect(curtain.value).toBe('open');
});

test('no card can be taken as the altar appears, and one with a high warning needs an answer', async () => {
  const { run, model, actions, begin, win } = await openTallow();
  holdTimers();
  begin();
  win();
  const id = 'grave';
  const pressTwice = () => [1, 2].forEach(() => actions.run.chooseCard(id));
  pressTwice();
  expect([model.screen.value, run.phase]).toEqual(['altar', 'sacrifice']);

  vi.advanceTimersByTime(2000);
  pressTwice();
  expect([run.phase, model.question.value.text]).toEqual(['sacrifice', expect.stringContaining('Heal is lost.')]);
  actions.menu.back();
  actions.menu.agree();
  expect(run.phase).toBe('sacrifice');
  actions.run.chooseCard(id);
  actions.menu.agree();
  expect([model.screen.value, run.state.sacrificeHistory.at(-1)]).toEqual(['fight', id]);
});

test("a boss's death frees its companion, and is given time before the next screen", async () => {
  const { run, model, begin, win } = await openTallow();
  holdTimers();
  begin();
  run.beginBoss();
  win();
  expect(model.profile.value.lounge.guests.map(({ id }) => id)).toEqual(['pip']);
  vi.advanceTimersByTime(2500);
  expect([model.curtain.value, model.banner.value.title, model.notices.value]).toEqual(['closed', 'Pip is free', []]);
  vi.advanceTimersByTime(2000);
  expect([model.screen.value, model.curtain.value]).toEqual(['result', 'open']);
});

test('a blow that cannot be blocked is explained until one has been dodged', async () => {
  const { run, model, begin } = await openTallow();
  const due = () => lessonDue(run, model.profile.value.lessons);
  begin();
  run.beginBoss();
  run.step({ pressed: ['dodge'] });
  expect(due()).toBeUndefined();
  while (!run.boss.attack && run.tick < 2000) run.step();
  expect(due()).toBe('peril');
  run.step({ pressed: ['dodge'] });
  expect([due(), run.boss.attack.phase]).toEqual([undefined, 'windup']);
});

test('starting over from the pause menu closes it, and keeps the seed', async () => {
  const { run, model, actions, frames, begin } = await openTallow();
  begin('31');
  frames(20);
  actions.menu.back();
  actions.run.restart({ sameSeed: true });
  expect([model.overlays.value, run.tick > 0]).toEqual([['pause', 'question'], true]);
  actions.menu.agree();
  expect([model.screen.value, model.overlays.value, run.tick, run.state.runSeed]).toEqual(['fight', [], 0, 31]);
});

test("using the lounge leaves a run's hashes unchanged", async () => {
  const hashesWith = async (meddle) => {
    localStorage.clear();
    let now = 0;
    const game = await openTallow({ now: () => (now += 600_000) });
    const hashes = [];
    game.begin();
    game.playUntil(() => {
      if (game.run.tick % 10 > 0) return false;
      meddle(game);
      return hashes.push(game.run.snapshotHash()) > 25;
    });
    return { hashes, lounge: game.model.profile.value.lounge };
  };
  const plain = await hashesWith(() => {});
  const social = await hashesWith(({ model, actions }) => {
    model.profile.update((profile) => ({ ...profile, lounge: free(free(profile.lounge, 'pip'), 'maud') }));
    actions.lounge.select('maud');
    actions.lounge.visit('pip');
    actions.lounge.read('pip', 0);
    actions.lounge.release('maud');
    actions.menu.agree();
  });
  expect(social.lounge.guests).toMatchObject([{ id: 'pip', bond: 26, chaptersRead: [0] }]);
  expect(social.hashes).toEqual(plain.hashes);
});
