// What the plugin adds to a game that keeps its own Actors: the same scene is updated with and without it.
import * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent, ScabbardPlugin, TICK_RATE } from 'excalibur-scabbard';
import { startEngine, withPage } from '../headless-engine.js';
import { BLADE, BLADE_OFFSETS, BLADE_OPEN_TICKS, BLADE_PERIOD, Horde, HURT_RADIUS } from '../horde/horde.js';
import type { Section } from '../section.js';
import { interleave } from '../timing.js';

const ACTORS = 1000;

async function startGame(horde: Horde, hasCombat: boolean) {
  const engine = await startEngine(hasCombat ? [new ScabbardPlugin()] : []);
  const scene = engine.currentScene;
  const positions = horde.startingPositions();
  const enemies: ex.Actor[] = [];
  const player = new ex.Actor(horde.playerAt(0));
  const boxes = BLADE_OFFSETS.map((offset) => ({ shape: { kind: 'box', ...BLADE } as const, offset }));
  const whirl = { boxes, baseDamage: 1, activeTicks: BLADE_OPEN_TICKS };
  const attacks = new AttackComponent({ team: 'player', attacks: { whirl } });
  const game = { engine, hits: 0, addEnemy, update };
  attacks.on('hit', () => game.hits++);
  if (hasCombat) player.addComponent(attacks);
  scene.add(player);

  function addEnemy(i: number): void {
    const enemy = new ex.Actor({ x: positions[2 * i]!, y: positions[2 * i + 1]! });
    if (hasCombat) {
      enemy.addComponent(new HealthComponent({ maxHp: 1e6 }));
      enemy.addComponent(new HurtboxComponent({ team: 'enemy', shape: { kind: 'circle', radius: HURT_RADIUS } }));
    }
    enemies.push(enemy);
    scene.add(enemy);
  }

  function update(tick: number): void {
    const at = horde.playerAt(tick);
    enemies.forEach(({ pos }, i) => positions.set([pos.x, pos.y], 2 * i));
    const velocities = horde.chase(positions, at);
    enemies.forEach(({ vel }, i) => vel.setTo(velocities[2 * i]!, velocities[2 * i + 1]!));
    player.pos.setTo(at.x, at.y);
    if (hasCombat && tick % BLADE_PERIOD === 0) attacks.start('whirl');
    engine.scope(() => scene.update(engine, 1000 / TICK_RATE));
  }
  return game;
}

export const actorsSection: Section = ({ ticks, progress }) =>
  withPage(async () => {
    progress(`${ACTORS} real Actors`);
    const horde = new Horde(ACTORS, 'no-separation');
    const games = [await startGame(horde, false), await startGame(horde, true)];
    // In turns, because Excalibur's update depends on where its objects lie in memory. Filled one after the other, the
    // second scene is slower even with no components, since loading the plugin has left gaps in the heap.
    for (let i = 0; i < ACTORS; i++) for (const { addEnemy } of games) addEnemy(i);
    const timings = interleave(
      ticks,
      games.map(({ update }) => update),
    );
    const rows = ['Excalibur alone', 'With the plugin: health, hurtboxes and the blades'].map((name, i) => {
      games[i]!.engine.dispose();
      return { name, p50: timings[i]!.p50, p99: timings[i]!.p99, hits: games[i]!.hits };
    });
    const columns = [
      { key: 'name', heading: 'Scene update, 1,000 moving Actors' },
      { key: 'p50', heading: 'p50 ms', digits: 2 },
      { key: 'p99', heading: 'p99 ms', digits: 2 },
      { key: 'hits', heading: 'Hits' },
    ];
    return [{ id: 'actors', title: 'A game with its own Actors', columns, rows }];
  });
