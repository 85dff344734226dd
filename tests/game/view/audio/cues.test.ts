import { createRun } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, it } from 'vitest';
import { Cues } from '../../../../game/view/audio/cues.js';
import { BRAWLER, CLAW, card, HALL, near, SANDBOX, startTestRun } from '../../../support/packs.js';

/** A real run, and the sounds that it has asked for since it started. */
async function listenTo(content?) {
  const game = await startTestRun(content);
  const cues = new Cues(game.run.registry, () => game.run);
  const heard = [];
  game.run.events.onAny((event) => {
    const sound = cues.soundOf(event);
    if (sound) heard.push(sound);
  });
  return { ...game, cues, heard };
}

const press = (action) => ({ pressed: [action], held: [action], aim: 0 });

describe('the sounds of a run', () => {
  it.each([
    ['attack', ['swing', 'hit']],
    ['heavy_attack', ['gather', 'heavySwing', 'heavyHit']],
    ['dodge', ['dodge']],
    ['heal', ['refuse']],
  ])('answer a press of %s', async (action, sounds) => {
    const { spawn, wait, heard } = await listenTo();
    spawn('dummy', near(24));
    wait(1, press(action));
    wait(60);
    expect(heard).toEqual(['spawn', ...sounds]);
  });

  it.each([
    ['taken', Infinity, ['windUp', 'claw', 'hurt']],
    ['blocked', 2, ['windUp', 'guard', 'claw', 'block']],
    ['parried', CLAW.windupTicks - 2, ['windUp', 'guard', 'claw', 'parry']],
  ])('tell that a blow was %s', async (_how, guardTick, sounds) => {
    const { spawn, wait, until, heard } = await listenTo();
    spawn('brawler', near(24));
    until(() => heard.includes('windUp'));
    for (let tick = 0; tick < 40; tick++) wait(1, tick < guardTick ? { aim: 0 } : { held: ['block'], aim: 0 });
    expect(heard).toEqual(['spawn', ...sounds]);
  });

  it('warn of a blast, and sound it', async () => {
    const { spawn, until, heard } = await listenTo({
      projectiles: [{ id: 'quake', radius: 20, armTicks: 30, lifeTicks: 4 }],
      attacks: [
        {
          id: 'curse',
          windupTicks: 24,
          activeTicks: 1,
          recoveryTicks: 99,
          projectiles: [{ projectile: 'quake', at: 'target' }],
        },
      ],
      enemies: [{ ...BRAWLER, id: 'hexer', moves: [{ attack: 'curse', maxRange: 200 }] }],
    });
    spawn('hexer', near(150));
    until(() => heard.includes('blast'));
    expect(heard).toEqual(['spawn', 'draw', 'mark', 'hurt', 'blast']);
  });

  it("are furious in a boss's second phase, even one that was restored", async () => {
    const { moves, ...brute } = BRAWLER;
    const content = {
      bosses: [{ ...brute, id: 'brute', maxHp: 100, phases: [{ moves }, { moves, hpAtMost: 0.99 }] }],
      stages: [{ id: 'lair', kind: 'boss', arena: 'hall', boss: 'brute' }],
    };
    const [first, next] = [await listenTo(content), await listenTo(content)];
    first.until(() => first.heard.includes('bossPhase'), { pressed: ['attack'] });
    expect(next.cues.isFurious).toBe(false);
    next.run.restore(first.run.snapshot());
    expect(next.cues.isFurious).toBe(true);
  });

  it('go through the floor, the altar and the boss, each with its score', async () => {
    const { moves, ...brute } = BRAWLER;
    const { run, cues, until, heard } = await listenTo({
      arenas: [{ ...HALL, id: 'font', theme: 'cistern' }],
      sacrifices: [card('wick')],
      bosses: [{ ...brute, id: 'brute', phases: [{ moves }] }],
      stages: [
        { ...SANDBOX, arena: 'font', spawns: [{ enemy: 'brawler' }] },
        { id: 'shrine', kind: 'sacrifice' },
        { id: 'lair', kind: 'boss', arena: 'hall', boss: 'brute' },
      ],
    });
    const scores = [cues.score];
    until(() => run.liveEnemies.length > 0);
    run.liveEnemies[0].die();
    until(() => run.phase === 'sacrifice');
    scores.push(cues.score);
    run.confirmSacrifice('wick');
    until(() => heard.includes('slam'));
    scores.push(cues.score);
    run.boss.die();
    until(() => run.phase === 'result');

    expect([...scores, cues.score]).toEqual(['cistern', 'altar', 'boss', undefined]);
    const inOrder = ['kill', 'altar', 'sacrifice', 'bossStart', 'bossWindUp', 'slam', 'bossDeath', 'victory'];
    expect([...new Set(heard)].filter((sound) => inOrder.includes(sound))).toEqual(inOrder);
  });
});

it.each([
  ['descent_barrel', ['fuse', 'hurt', 'barrelBlast']],
  ['descent_spikes', ['trapSet', 'spikes', 'hurt']],
  ['descent_vent', ['hiss', 'flare', 'hurt']],
])('%s is heard before it hurts', async (enemyId, sounds) => {
  const run = await createRun({ packs: [basePack, tallowPack, descentPack] });
  const cues = new Cues(run.registry, () => run);
  run.startRun(1);
  const heard = [];
  run.events.onAny((event) => void heard.push(cues.soundOf(event)));
  run.spawnEnemyAt({ x: run.player.x + 18, y: run.player.y }, enemyId);
  if (enemyId === 'descent_barrel') run.liveEnemies.at(-1).die();
  while (run.tick < 130 && !sounds.every((sound) => heard.includes(sound))) run.step();
  expect(heard.filter((sound) => sound && sound !== 'spawn')).toEqual(sounds);
});
