// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { AttackComponent, CrowdActor, combatOf, HealthComponent, teleport } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { expect, test } from 'vitest';
import { cardsPack } from './packs.js';
import { addAttacker, addTarget, hpOf, SLASH, startGame, tap } from './support.js';

const { baseDamage: _, ...SWORD } = SLASH;

/** Each fight is one ghoul, which is out of the fight once its `died` listener has killed it. */
class Duel {
  #ghoul;
  inputs = [];

  constructor(scene) {
    this.scene = scene;
  }

  get liveEnemies() {
    return this.#ghoul?.isActive ? [this.#ghoul] : [];
  }

  get outcome() {
    return this.liveEnemies.length > 0 ? 'ongoing' : 'cleared';
  }

  begin() {
    const ghoul = (this.#ghoul = addTarget(this.scene, { x: 40, health: { maxHp: 25 } }));
    ghoul.get(HealthComponent).on('died', () => ghoul.kill());
  }

  step(input) {
    this.inputs.push(input);
  }

  end() {
    for (const ghoul of this.liveEnemies) ghoul.kill();
  }
}

async function startDuel(...cards) {
  const game = await startGame({ plugin: { packs: [basePack, cardsPack] } });
  const hero = addTarget(game.scene, { team: 'player', health: { fromRun: true } });
  const attacks = new AttackComponent({
    team: 'player',
    attacks: {
      jab: SWORD,
      smash: { ...SWORD, skillMultiplier: 3, action: 'heavy_attack' },
      slash: { ...SWORD, windupTicks: 4, activeTicks: 2, recoveryTicks: 6, staminaCost: 30 },
    },
  });
  hero.addComponent(attacks);
  const duel = new Duel(game.scene);
  const attachment = game.scabbard.attach(game.scene, duel);
  const { run } = attachment;
  run.startRun(1);
  for (const card of cards) expect(run.debugApplySacrifice(card).ok).toBe(true);
  const play = (name) => {
    let ticks = 0;
    for (attacks.start(name); attacks.current; ticks++) game.frames();
    return ticks;
  };
  return { ...game, hero, attacks, duel, attachment, run, play };
}

test('a fight ends on the tick of its last blow, and the run goes through its altar to victory', async () => {
  const { run, play } = await startDuel();
  play('smash');
  expect([run.phase, run.tick]).toEqual(['sacrifice', 1]);
  run.confirmSacrifice('thorny');
  expect([run.phase, run.liveEnemies.length]).toEqual(['boss', 1]);
  play('smash');
  expect([run.phase, run.state.runStatus]).toEqual(['result', 'victory']);
});

test("the player's health is the run's: cards thin it, its death is a defeat, and a restart fills it", async () => {
  const { scene, hero, run, frames } = await startDuel('bursting');
  const health = hero.get(HealthComponent);
  expect([health.maxHp, health.armour, health.actorId]).toEqual([50, run.state.armour, 'player']);
  const { attacks } = addAttacker(scene, { bite: { ...SLASH, baseDamage: 33 } }, { team: 'enemy' });
  for (const hp of [20, 0]) {
    attacks.start('bite');
    frames();
    expect(run.state.currentHp).toBeCloseTo(hp);
  }
  expect([run.phase, run.tally.killedBy]).toEqual(['result', 'bite']);
  run.restartRun();
  expect([health.currentHp, run.liveEnemies.length]).toEqual([100, 1]);
});

test("attacks use the run's stats, speed, stamina, locks and taxes", async () => {
  const plain = await startDuel();
  expect([plain.play('slash'), hpOf(plain.run.liveEnemies[0]), plain.run.state.currentStamina]).toEqual([12, 15, 70]);

  const { run, attacks, play, frames } = await startDuel('hasty', 'mighty');
  const refusals = [];
  run.events.on('action_refused', ({ reason }) => refusals.push(reason));
  expect([play('slash'), hpOf(run.liveEnemies[0]), run.state.currentStamina]).toEqual([9, 5, 40]);
  expect([attacks.start('smash'), attacks.start('slash'), refusals]).toEqual([false, false, ['locked', 'stamina']]);
  frames(180);
  expect(attacks.start('slash')).toBe(true);
});

test("an attack keeps the run's attack speed that it began with", async () => {
  const { run, attacks, play, frames } = await startDuel();
  attacks.start('slash');
  run.debugApplySacrifice('hasty');
  frames(11);
  expect(attacks.current?.phase).toBe('recovery');
  frames();
  expect(play('slash')).toBe(6);
});

test("a card's burst reaches the game's actors, and its answer to a hurt finds the attacker", async () => {
  const { scene, run, play, frames } = await startDuel('bursting', 'thorny');
  const [near, far] = [100, 200].map((x) => addTarget(scene, { x }));
  const bite = { shape: { kind: 'circle', radius: 200 }, baseDamage: 1 };
  far.addComponent(new AttackComponent({ team: 'enemy', attacks: { bite }, open: ['bite'] }));
  frames();
  play('smash');
  expect([hpOf(near), hpOf(far)]).toEqual([995, 970]);
  expect(run.tally.dealt.map(({ cause }) => cause)).toEqual(['thorny', 'smash', 'bursting']);
});

test("a card's projectile flies the way the player faces, is drawn, and hits", async () => {
  const { scene, hero, run, play, frames } = await startDuel();
  const drawn = new Set();
  scene.add(new CrowdActor({ projectiles: ({ config }) => void drawn.add(config.id) }));
  const behind = addTarget(scene, { x: -80 });
  play('smash');
  hero.graphics.flipHorizontal = true;
  run.confirmSacrifice('sparking');
  frames(10);
  expect([hpOf(behind), [...drawn], combatOf(scene).projectiles]).toEqual([980, ['spark'], []]);
});

test.each([
  [950, true],
  [1050, false],
])("whether a card's homing shot turns toward a foe %d px away is %s", async (y, turns) => {
  const { scene, run, play, frames } = await startDuel('haunted');
  teleport(run.liveEnemies[0], { x: 0, y });
  addTarget(scene, { x: 40, health: { maxHp: 1 } });
  play('jab');
  frames(10);
  expect(combatOf(scene).projectiles.map((shot) => shot.y > 0)).toEqual([turns]);
});

test('a card that answers a kill sees the statuses of the fallen', async () => {
  const { run, play } = await startDuel('vengeful');
  run.debugDamage(20);
  run.liveEnemies[0].get(HealthComponent).applyStatus('burn');
  play('smash');
  expect(run.state.currentHp).toBe(35);
});

test('no shot outlasts its fight', async () => {
  const { scene, run, play, frames } = await startDuel();
  const arrow = { ...SLASH, projectile: { speed: 600, lifeTicks: 60 } };
  addAttacker(scene, { arrow }, { team: 'enemy', x: -200 }).attacks.start('arrow');
  play('smash');
  frames(30);
  expect([run.phase, run.state.currentHp]).toEqual(['sacrifice', 100]);
});

test("hits go on at the altar, where the run's time stands still", async () => {
  const { scene, run, play } = await startDuel();
  play('smash');
  const dummy = addTarget(scene, { x: 40 });
  play('jab');
  expect([run.phase, run.tick, hpOf(dummy)]).toEqual(['sacrifice', 1, 990]);
});

test('a press made in hit-stop reaches the encounter once it is over', async () => {
  const { engine, scene, scabbard, attachment, duel, run, frames } = await startDuel();
  scabbard.input.bind({ jab: { keys: [ex.Keys.J] } });
  attachment.input = () => scabbard.input.wasPressed('jab');
  combatOf(scene).freeze(3);
  tap(engine, ex.Keys.J);
  frames(5);
  expect([run.tick, duel.inputs]).toEqual([5, [true, false]]);
});

test("the run shows the encounter's own members, and a restore begins the stage again", async () => {
  const { run, play } = await startDuel();
  expect(run.encounter).toBeInstanceOf(Duel);
  play('jab');
  expect([run.encounter.outcome, run.encounter.inputs.length]).toEqual(['ongoing', 1]);
  run.restore(run.snapshot());
  expect(run.liveEnemies.map(hpOf)).toEqual([25]);
  play('smash');
  expect(run.phase).toBe('sacrifice');
});

test.each([
  ['detaching', ({ attachment }) => attachment.detach()],
  ['removing the plugin', ({ engine }) => engine.removePlugin('scabbard')],
])('%s in a hit listener waits for the end of the tick', async (_, leave) => {
  const game = await startDuel();
  game.attacks.on('hit', () => leave(game));
  game.attacks.start('jab');
  game.frames(1, 100);
  expect([game.run.phase, game.duel.inputs.length, game.duel.liveEnemies]).toEqual(['boot', 1, []]);
});
