import { createRun } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, describe, expect, test } from 'vitest';
import { createBot, playRun } from '../../../tools/simulator/bots/index.js';

const newRun = () => createRun({ packs: [basePack, tallowPack] });
const [tallow, twin] = [await newRun(), await newRun()];
afterAll(() => [tallow, twin].forEach((run) => run.dispose()));

describe('in Tallow', () => {
  test('a bot plays a whole run, through every enemy, phase and room, and it melts the knight', () => {
    const [met, phases, rooms] = [new Set(), new Set(), new Set()];
    let [elites, crowd] = [0, 0];
    tallow.events.on('enemy_spawned', ({ enemyId, isElite }) => (met.add(enemyId), (elites += Number(isElite))));
    tallow.events.on('boss_phase_changed', ({ bossId }) => phases.add(bossId));

    const { outcome } = playRun(tallow, createBot({ skill: 'strong', cards: 'greedy', seed: 7 }), {
      seed: 7,
      onStep({ liveEnemies, stage, state }) {
        // So that the test does not rest on a lucky seed.
        if (state.hpRatio < 0.7) tallow.debugHeal();
        crowd = Math.max(crowd, liveEnemies.length);
        rooms.add(stage.id);
      },
    });
    tallow.events.removeAllListeners();

    expect(outcome).toBe('victory');
    const { enemies, bosses, stages } = tallow.registry;
    expect([met.size, phases.size, rooms.size]).toEqual([enemies.size + bosses.size, bosses.size, stages.length]);
    expect(elites).toBeGreaterThan(0);
    expect(crowd).toBeGreaterThanOrEqual(200);
    expect(tallow.state.integrity).toBeLessThan(0.6);
  });

  test('two bots with one seed play alike, and their inputs alone give the same hash on every tick', () => {
    const [steps, again] = [[], []];
    const playBoss = (run, record) => {
      run.on('dispatched', record);
      run.startRun(3);
      run.beginBoss();
      const { stageId } = playRun(run, createBot({ seed: 3 }), { tickLimit: 400 });
      run.off('dispatched', record);
      expect(stageId).toBe('open_grave');
    };
    playBoss(tallow, ({ command }) => steps.push({ command, hash: tallow.snapshotHash() }));
    playBoss(twin, ({ command }) => again.push(command));
    expect(again).toEqual(steps.map(({ command }) => command));
    expect(steps.findIndex(({ command, hash }) => !twin.dispatch(command).ok || twin.snapshotHash() !== hash)).toBe(-1);
  });

  const towardNearest = ({ player, liveEnemies, encounter }) => {
    const [enemy] = liveEnemies.toSorted((a, b) => a.distanceTo(player) - b.distanceTo(player));
    if (!enemy) return {};
    const { x, y } = encounter.pathfinder.waypoint(player, enemy);
    return { move: { x: x - player.x, y: y - player.y }, aim: Math.atan2(enemy.y - player.y, enemy.x - player.x) };
  };
  const { chooseCard } = createBot({ cards: 'balanced', seed: 0 });
  const masher = (run) => ({ ...towardNearest(run), pressed: ['attack'] });

  test.each([
    ['standing still', (run) => (run.stage.id === 'threshold' ? masher(run) : undefined)],
    [
      'mashing attack on the spot',
      (run) => (run.stage.id === 'threshold' ? masher(run) : { ...masher(run), move: undefined }),
    ],
    ['running at the nearest enemy and mashing attack', masher],
  ])('%s loses', (_, input) => {
    for (const [seed, loadoutId] of [...tallow.registry.loadouts.keys()].entries()) {
      expect(playRun(tallow, { input, chooseCard }, { seed, loadoutId }).outcome).toBe('defeat');
    }
  });
});
