// @vitest-environment happy-dom
// What the table in three-ways.test.ts cannot say: calls that the Arena lacks, and scenes that hold all three.
import * as ex from 'excalibur';
import { AttackComponent, combatOf, createRun, HealthComponent, HurtboxComponent } from 'excalibur-scabbard';
import { describe, expect, test } from 'vitest';
import { CLAW, card, near, START, startTestRun, testPacks } from '../support/packs.js';
import { addAttacker, addTarget, collectWarnings, hpOf, SLASH, startGame } from './support.js';

const DOT = { kind: 'circle', radius: 2 } as const;
const POISON = { id: 'poison', durationTicks: 100, periodTicks: 5, baseDamage: 1 };
const BURN = { id: 'burn', durationTicks: 100 };
const OWN_STAGES = [{ id: 'only', kind: 'wave' }];
const ENDLESS = { begin() {}, step() {}, end() {}, outcome: 'ongoing' } as const;

/** Each adds a circle of radius 10 to a scene, and returns what units and components have in common. */
const FIGHTERS = {
  component(scene: ex.Scene, { x = 0, y = 0, team = 'enemy', attacks = {}, open = [], hurtbox = {}, ...health }) {
    const actor = addTarget(scene, { x, y, width: undefined, height: undefined, radius: 10, team, health, hurtbox });
    actor.addComponent(new AttackComponent({ team, attacks, open }));
    return {
      self: actor,
      health: actor.get(HealthComponent),
      attacks: actor.get(AttackComponent),
      hurtbox: actor.get(HurtboxComponent),
      setVelocity: (vx: number, vy: number) => actor.vel.setTo(vx, vy),
    };
  },
  unit(scene: ex.Scene, { x = 0, y = 0, hurtbox = { shape: { kind: 'circle', radius: 10 } }, ...kind }) {
    combatOf(scene).define('ghoul', { team: 'enemy', maxHp: 1000, hurtbox, ...kind });
    const unit = combatOf(scene).spawn('ghoul', { x, y });
    const { health, attacks } = unit;
    return { self: unit, health, attacks, hurtbox: unit.hurtbox, setVelocity: unit.setVelocity.bind(unit) };
  },
};

async function startArena(content = {}) {
  const game = await startGame({ plugin: { packs: testPacks(content) } });
  const attachment = game.scabbard.attach(game.scene);
  const { run } = attachment;
  run.startRun(1);
  const spawn = (enemyId: string, at: { x: number; y: number }) => {
    run.spawnEnemyAt(at, enemyId);
    return run.liveEnemies.at(-1)!;
  };
  return { ...game, attachment, run, spawn };
}

/** A run of the game's own, whose player is an actor at the origin. */
async function startOwnRun(cardFields = {}, attacks = {}) {
  const content = { stages: OWN_STAGES, statuses: [BURN], sacrifices: [card('held', cardFields)] };
  const game = await startGame({ plugin: { packs: testPacks(content) } });
  const { run } = game.scabbard.attach(game.scene, ENDLESS);
  const hero = FIGHTERS.component(game.scene, { team: 'player', fromRun: true, attacks });
  run.startRun(1);
  expect(run.debugApplySacrifice('held').ok).toBe(true);
  return { ...game, run, hero };
}

describe.each(Object.entries(FIGHTERS))('a %s', (_, add) => {
  test('that charges past the middle of its target in one tick still pushes it forward', async () => {
    const { scene, frames } = await startGame();
    const charge = { shape: DOT, baseDamage: 1, knockback: 300 };
    const target = add(scene, { x: 100 });
    add(scene, { x: 27, team: 'player', attacks: { charge }, open: ['charge'] }).setVelocity(900, 0);
    frames(40);
    expect(target.health.x).toBeCloseTo(127.4, 0);
  });

  test.each(['receiveDamage', 'a hit', 'poison'])(
    'that dies of %s comes back with only new statuses',
    async (cause) => {
      const { scene, frames } = await startGame();
      const { health } = add(scene, { x: 30, maxHp: 1 });
      health.applyStatus(POISON);
      health.on('died', () => {
        health.setCurrentHp(1);
        health.applyStatus(BURN);
      });
      if (cause === 'receiveDamage') health.receiveDamage({ baseDamage: 999 });
      if (cause === 'a hit') add(scene, { team: 'player', attacks: { slash: SLASH } }).attacks.start('slash');
      frames(6);
      expect(health.statuses.active.map(({ status }) => status.id)).toEqual(['burn']);
    },
  );

  test('takes the latest definition of an inline status', async () => {
    const { health } = add((await startGame()).scene, {});
    for (const speed of [0.25, 0.5]) health.applyStatus({ id: 'haste', durationTicks: 60, modifiers: { speed } });
    expect(health.statuses.speedMultiplier).toBe(1.5);
  });

  test('that closes one hurtbox as it crosses a hitbox is hit once on the other', async () => {
    const { scene, frames } = await startGame();
    const boxes = { head: { shape: DOT, offset: { x: 0, y: -5 } }, body: { shape: DOT } };
    const runner = add(scene, { x: -50, hurtbox: { boxes } });
    add(scene, { team: 'player', attacks: { spike: { shape: DOT, baseDamage: 1 } }, open: ['spike'] });
    frames();
    runner.setVelocity(6000, 0);
    combatOf(scene).events.once('pretick', () => runner.hurtbox.close('head'));
    frames(2);
    expect(runner.health.currentHp).toBe(999);
  });

  test('names the attacker that receiveDamage is given', async () => {
    const { scene } = await startGame();
    const [target, attacker] = [add(scene, {}), add(scene, { x: 50, team: 'player' })];
    const named: unknown[] = [];
    target.health.on('damaged', (event) => named.push(event.attacker === attacker.self));
    target.health.receiveDamage({ baseDamage: 1 }, { attacker: attacker.health });
    expect(named).toEqual([true]);
  });

  test('aims an open attack anew, in the same window', async () => {
    const { scene, frames } = await startGame();
    const [right, below] = [add(scene, { x: 50 }), add(scene, { y: 50 })];
    const { attacks } = add(scene, { team: 'player', attacks: { beam: SLASH } });
    for (const aim of [0, Math.PI / 2, 0]) {
      attacks.open('beam', { aim });
      frames();
    }
    expect([right.health.currentHp, below.health.currentHp]).toEqual([988, 988]);
  });

  test.each([
    ['is used up by', undefined, 1000],
    ['with repeatTicks outlasts', 600, 988],
  ])('has a window that %s invulnerability', async (_name, repeatTicks, hp) => {
    const { scene, frames } = await startGame();
    const { health } = add(scene, { x: 30 });
    health.setInvulnerable(3);
    add(scene, { team: 'player', attacks: { slash: { ...SLASH, repeatTicks } }, open: ['slash'] });
    frames(20);
    expect(health.currentHp).toBe(hp);
  });

  test.each([
    ['is blocking', ['block']],
    ['is not blocking', []],
  ])("hits the Arena's player who %s exactly as a pack's attack does", async (_name, held) => {
    const outcomeOf = async (by: 'pack' | 'own') => {
      const { scene, frames, attachment, run, spawn } = await startArena();
      attachment.input = () => ({ held, aim: 0 });
      frames(20);
      if (by === 'pack') spawn('brawler', near(25));
      else {
        const claw = { boxes: CLAW.boxes, baseDamage: 11 };
        add(scene, { ...near(25), attacks: { claw } }).attacks.start('claw', { aim: Math.PI });
      }
      for (let i = 0; i < 60 && run.state.currentHp === 100; i++) frames();
      const { currentHp, currentStamina } = run.state;
      return { lost: 100 - currentHp, currentStamina, iFrames: run.player!.health.invulnerableTicks };
    };
    const own = await outcomeOf('own');
    expect(own).toEqual(await outcomeOf('pack'));
    expect([own.lost, own.iFrames]).toEqual(held.length > 0 ? [2, 0] : [10, 39]);
  });

  test("is stopped by the player's parry", async () => {
    const { scene, frames, attachment, run } = await startArena();
    attachment.input = () => ({ held: ['block'], aim: 0 });
    const { attacks } = add(scene, { ...near(25), attacks: { slash: { ...SLASH, activeTicks: 30 } } });
    attacks.start('slash', { aim: Math.PI });
    frames(2);
    expect([run.state.currentHp, attacks.current]).toEqual([100, undefined]);
  });

  test.each([
    ['the Arena', startArena],
    ["a game's own run", startOwnRun],
  ])('that dies as a pet in %s is not the player', async (_name, start) => {
    const { scene, frames, run } = await start();
    const deaths: string[] = [];
    run.events.on('player_died', ({ actorId }) => deaths.push(actorId));
    const { health } = add(scene, { x: 100, y: 100, team: 'player' });
    health.receiveDamage({ baseDamage: 9999, sourceId: 'trap' });
    frames();
    expect([health.isAlive, deaths, run.tally.killedBy, run.phase]).toEqual([false, [], null, 'wave']);
  });

  test.each([['burn'], [BURN]])('that a hit burns sets off a trigger which needs the burn: %j', async (status) => {
    const triggers = [
      { on: 'hit', when: { status: 'burn', cooldownTicks: 9 }, do: [{ op: 'deal_damage', skillMultiplier: 1 }] },
    ];
    const { scene, frames, hero } = await startOwnRun({ triggers }, { slash: { ...SLASH, inflicts: [{ status }] } });
    const { health } = add(scene, { x: 30 });
    hero.attacks.start('slash');
    frames();
    expect(health.currentHp).toBe(1000 - 12 - 10);
  });
});

describe("a run's player", () => {
  test('keeps its bonuses in a second scene', async () => {
    const { engine, scene, frames, hero } = await startOwnRun({ rewardAdditive: 1 }, { slash: SLASH });
    const cellar = new ex.Scene();
    engine.addScene('cellar', cellar);
    scene.remove(hero.self);
    frames();
    cellar.add(hero.self);
    const ghoul = addTarget(cellar, { x: 30 });
    await engine.goToScene('cellar');
    hero.attacks.start('slash');
    frames(2);
    expect(hpOf(ghoul)).toBe(1000 - 24);
  });

  test('is warned of a second actor with fromRun', async () => {
    const { scene, frames } = await startOwnRun();
    const warnings = collectWarnings();
    addTarget(scene, { name: 'twin', team: 'player', health: { fromRun: true } });
    frames();
    expect(warnings).toEqual([expect.stringMatching(/twin.*shares the run's HP/)]);
  });

  test('pays no cost and meets no lock with open', async () => {
    const locks = [{ id: 'no_slash', displayName: 'No slash', action: 'slash' }];
    const sacrifices = [card('held', { costStructuralLocks: ['no_slash'] })];
    const { scene, scabbard, frames } = await startGame({
      plugin: { packs: testPacks({ stages: OWN_STAGES, locks, sacrifices }) },
    });
    const { run } = scabbard.attach(scene, ENDLESS);
    const slash = { ...SLASH, staminaCost: 30 };
    const { attacks } = FIGHTERS.component(scene, { team: 'player', fromRun: true, attacks: { slash } });
    const ghoul = addTarget(scene, { x: 30 });
    run.startRun(1);
    run.debugApplySacrifice('held');
    expect(attacks.start('slash')).toBe(false);
    attacks.open('slash');
    frames();
    expect([hpOf(ghoul), run.state.staminaRatio]).toEqual([988, 1]);
  });
});

test('a hit does not call an override of receiveDamage', async () => {
  class Unhurt extends HealthComponent {
    override receiveDamage() {
      return super.receiveDamage({ baseDamage: 0 });
    }
  }
  const { scene, frames } = await startGame();
  const health = new Unhurt({ maxHp: 100 });
  scene.add(
    new ex.Actor({ x: 30, radius: 5 }).addComponent(health).addComponent(new HurtboxComponent({ team: 'enemy' })),
  );
  addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  expect(health.currentHp).toBe(88);
});

test.each([20, 60, 144])('a hard push stops an Active actor at a wall, at %i frames a second', async (fps) => {
  const { scene, frames } = await startGame();
  combatOf(scene).world.addWall({ x: 110, y: 0, shape: { kind: 'box', width: 20, height: 200 } });
  const actor = addTarget(scene, { x: 55, collisionType: ex.CollisionType.Active });
  actor.get(HealthComponent).push(3000, 0);
  frames(fps, 1000 / fps);
  expect(actor.pos.x).toBeCloseTo(90, 1);
});

test("the listeners of a pack's shot wait for the end of the tick, also when its actor is gone", async () => {
  const content = {
    projectiles: [{ id: 'bolt', radius: 20, speed: 600, lifeTicks: 30 }],
    attacks: [{ id: 'crossbow', activeTicks: 1, projectiles: [{ projectile: 'bolt' }] }],
  };
  const { scene, frames } = await startGame({ plugin: { packs: testPacks(content) } });
  const ghouls = [-10, 10].map((y) => addTarget(scene, { x: 100, y }));
  const { actor, attacks } = addAttacker(scene, { crossbow: 'crossbow' });
  const seen: number[][] = [];
  attacks.on('hit', () => seen.push(ghouls.map(hpOf)));
  attacks.start('crossbow');
  frames();
  expect(combatOf(scene).projectiles).toHaveLength(1);
  actor.kill();
  frames(15);
  expect(seen).toEqual([
    [990, 990],
    [990, 990],
  ]);
});

describe.each([1, 2])('the Arena under rules version %i', (rulesVersion) => {
  test('pushes the target of a fast lunge back as released, or else forward', async () => {
    const dash = { id: 'dash', activeTicks: 1, lunge: 3600, passesThroughBodies: true, knockback: 10_000 };
    const idle = { step: (player, input) => void player.continueAttack(input) };
    const attacks = [{ ...dash, boxes: [{ shape: DOT }] }];
    const { run, spawn, wait } = await startTestRun({ attacks }, { playerStates: { idle } });
    run.startRun(1, false, { rulesVersion });
    const dummy = spawn('dummy', near(35));
    run.player!.startAttack('dash');
    wait(5);
    expect(Math.sign(dummy.x - near(35).x)).toBe(rulesVersion === 1 ? -1 : 1);
  });

  test('lets a burst and a zone through a wall as released, or else stops them', async () => {
    const tiles = Array.from({ length: 15 }, (_, row) => (row === 7 ? '..........P#.........' : '.'.repeat(21)));
    const opcodes = [
      { op: 'burst', at: 'player', radius: 100, skillMultiplier: 1 },
      { op: 'projectile', projectile: 'zone' },
    ];
    const { run, spawn, wait } = await startTestRun({
      arenas: [{ id: 'split', tiles }],
      stages: [{ id: 'only', kind: 'wave', arena: 'split', spawns: [{ enemy: 'dummy', delayTicks: 1_000_000 }] }],
      projectiles: [{ id: 'zone', radius: 100, lifeTicks: 1 }],
      sacrifices: [card('held', { triggers: [{ on: 'dodge', do: opcodes }] })],
    });
    run.startRun(1, false, { rulesVersion });
    run.debugApplySacrifice('held');
    const [hidden, seen] = [spawn('dummy', near(64)), spawn('dummy', near(-64))];
    run.step({ pressed: ['dodge'] });
    wait(2);
    expect([hidden.currentHp, seen.currentHp]).toEqual([rulesVersion === 1 ? 980 : 1000, 980]);
  });
});

describe('one scene', () => {
  const aura = { shape: { kind: 'circle', radius: 60 }, baseDamage: 0.1, repeatTicks: 60 };
  const trap = { team: 'neutral', attacks: { aura }, open: ['aura'] };

  test('lets a component and a unit hit each other, and name each other in events', async () => {
    const { scene, frames } = await startGame();
    const [actor, unit] = [FIGHTERS.component(scene, trap), FIGHTERS.unit(scene, { ...trap, x: 30 })];
    const named = new Map<string, boolean>();
    actor.health.on('damaged', ({ attackerUnit }) => named.set('attackerUnit', attackerUnit === unit.self));
    actor.attacks.on('hit', ({ targetUnit }) => named.set('targetUnit', targetUnit === unit.self));
    unit.health.on('damaged', ({ attacker }) => named.set('attacker', attacker?.x === 0));
    unit.attacks.on('hit', ({ target }) => named.set('target', target?.health.currentHp === 999.9));
    frames();
    expect(Object.fromEntries(named)).toEqual({ attackerUnit: true, targetUnit: true, attacker: true, target: true });
  });

  test.each(Object.entries(FIGHTERS))("lets a %s and the Arena's player and enemies hit each other", async (_, add) => {
    const { scene, frames, attachment, run, spawn } = await startArena();
    const { health } = add(scene, { ...trap, ...near(25) });
    const pairs = new Set<string>();
    const nameOf = (actorId: string) => (actorId === health.actorId ? 'it' : actorId.replace(/#\d+/, ''));
    const note = ({ sourceId, targetId }: { sourceId: string; targetId: string }) =>
      pairs.add(`${nameOf(sourceId)} > ${nameOf(targetId)}`);
    run.events.on('hit_dealt', note).on('hit_taken', note);
    attachment.input = () => ({ pressed: run.tick === 0 ? ['attack'] : [] });
    frames(30);
    spawn('brawler', near(60)).startAttack('claw');
    frames(30);
    expect(pairs).toEqual(new Set(['it > player', 'player > it', 'it > brawler', 'brawler > it']));
  });

  test("keeps the Arena's hash while bystanders swing and shoot at nothing", async () => {
    const { scene, frames, attachment, run, spawn } = await startArena();
    const script = (tick: number) => ({ pressed: tick % 25 === 0 ? ['attack'] : [] });
    attachment.input = () => script(run.tick);
    spawn('brawler', near(60));
    const attacks = { slash: 'slash', arrow: { shape: DOT, baseDamage: 1, projectile: { speed: 60, lifeTicks: 20 } } };
    const bystanders = Object.values(FIGHTERS).map((add) => add(scene, { x: START.x - 250, y: 60, attacks }));
    let launches = 0;
    for (const each of bystanders) {
      each.attacks.on('launched', () => launches++);
      each.attacks.on('ended', ({ attack }) => each.attacks.start(attack === 'slash' ? 'arrow' : 'slash'));
      each.attacks.start('slash');
    }
    frames(120);

    const alone = await createRun({ packs: testPacks() });
    alone.startRun(1);
    alone.spawnEnemyAt(near(60), 'brawler');
    while (alone.tick < run.tick) alone.step(script(alone.tick));
    expect(run.snapshotHash()).toBe(alone.snapshotHash());
    expect([launches > 4, run.tally.kills]).toEqual([true, 1]);
    alone.dispose();
  });

  test('steps units that have no actors beside them, and frees them with the plugin', async () => {
    const { engine, scene, frames } = await startGame();
    const { self: unit } = FIGHTERS.unit(scene, {});
    unit.setVelocity(60, 0);
    frames(10);
    expect(
      combatOf(scene)
        .units('ghoul')
        .map(({ x }) => x),
    ).toEqual([10]);
    engine.removePlugin('scabbard');
    expect(unit.isRemoved).toBe(true);
  });
});
