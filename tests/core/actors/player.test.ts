import { describe, expect, it } from 'vitest';
import { CLAW, BRAWLER, card, frozenBase, near, START, startTestRun } from '../../support/packs.js';

const { player: config } = frozenBase;
const press = (action, rest = {}) => ({ pressed: [action], aim: 0, ...rest });
const GUARD = { held: ['block'], aim: 0 };

/** A brawler to the right, stepped until its claw is about to land. */
async function underAttack(ticksToSpare, content = {}, enemyId = 'brawler') {
  const t = await startTestRun(content);
  const foe = t.spawn(enemyId, near(24));
  t.wait(CLAW.windupTicks - ticksToSpare);
  return { ...t, foe };
}

describe('moving', () => {
  it('walks at its speed, and no faster on a diagonal', async () => {
    const { run, wait } = await startTestRun();
    wait(30, { move: { x: 5, y: 5 } });
    expect(run.player.state).toBe('move');
    expect(Math.hypot(run.player.x - START.x, run.player.y - START.y)).toBeCloseTo(config.speed / 2, 3);
    wait(1);
    expect(run.player.state).toBe('idle');
  });

  it('is kept in by the edge of the room', async () => {
    const { run, wait } = await startTestRun();
    wait(300, { move: { x: -1, y: 0 } });
    expect(run.player.x).toBeCloseTo(config.radius, 0);
  });
});

describe('attacking', () => {
  it('hits once, on a tick of the active window, for no stamina', async () => {
    const { run, spawn, wait, events } = await startTestRun();
    const dummy = spawn('dummy', near(30));
    run.step(press('attack'));
    wait(60);
    expect(dummy.currentHp).toBe(990);
    expect(events('hit_dealt')).toMatchObject([{ cause: 'slash', sourceId: 'player', targetId: dummy.actorId }]);
    expect(events('hit_dealt')[0].tick).toBeGreaterThan(5);
    expect(events('hit_dealt')[0].tick).toBeLessThanOrEqual(10);
    expect(run.state.currentStamina).toBe(100);
  });

  it('sweeps its whole arc, and nothing behind', async () => {
    const { run, spawn, wait } = await startTestRun();
    const dummies = [near(22, -26), near(36), near(22, 26), near(-34)].map((at) => spawn('dummy', at));
    run.step(press('attack'));
    wait(60);
    expect(dummies.map((dummy) => dummy.currentHp)).toEqual([990, 990, 990, 1000]);
  });

  it('chains the combo, and starts it again after a pause', async () => {
    const { run, wait, until, events } = await startTestRun();
    until(() => events('attack_started').length === 5, press('attack'));
    wait(100);
    run.step(press('attack'));
    const order = ['slash', 'backslash', 'finisher', 'slash', 'backslash', 'slash'];
    expect(events('attack_started').map(({ attackId }) => attackId)).toEqual(order);
  });

  it.each([
    [config.inputBufferTicks - 1, 2],
    [config.inputBufferTicks, 1],
  ])('given a press %i ticks before it is free, makes %i attacks', async (early, attacks) => {
    const { run, wait, events } = await startTestRun();
    run.step(press('attack'));
    wait(20 - early);
    run.step(press('attack'));
    wait(60);
    expect(events('attack_started')).toHaveLength(attacks);
  });

  it('swings more often with attack speed', async () => {
    const count = async (multiplier) => {
      const t = await startTestRun({ sacrifices: [card('quick', { rewardAttackSpeedMultiplier: multiplier })] });
      t.run.debugApplySacrifice('quick');
      t.wait(1500, press('attack'));
      return t.events('attack_released').length;
    };
    expect((await count(2)) / (await count(1))).toBeCloseTo(2, 0.7);
  });

  it('is refused a heavy attack without the stamina, and loses none', async () => {
    const { run, until, events } = await startTestRun({
      balance: { start: { staminaRecovery: 0.001, maxStamina: 60 } },
    });
    until(() => events('action_refused').length > 0, press('heavy_attack'));
    expect(events('attack_started')).toHaveLength(2);
    expect(events('action_refused')).toMatchObject([{ action: 'heavy_attack', reason: 'stamina' }]);
    expect(run.state.currentStamina).toBeCloseTo(10, 1);
  });
});

describe('defending', () => {
  it('takes a blow through its armour, reels, and has a grace', async () => {
    const { run, wait } = await underAttack(0);
    wait(1);
    expect(run.state.currentHp).toBeCloseTo(90);
    expect(run.player.state).toBe('hurt');
    expect(run.player.health.isInvulnerable).toBe(true);
  });

  it('dodges through a blow and through its owner', async () => {
    const { run, wait, events, foe } = await underAttack(1);
    run.step(press('dodge', { move: { x: 1, y: 0 } }));
    expect(run.state.currentStamina).toBe(100 - config.dodge.staminaCost);
    wait(20);
    expect(events('hit_rejected')).toMatchObject([{ reason: 'invulnerable', cause: 'claw' }]);
    expect(run.state.currentHp).toBe(100);
    expect(run.player.x).toBeGreaterThan(foe.x + 20);
  });

  it('blocks most of a blow from the front, for stamina', async () => {
    const { run, wait } = await underAttack(20);
    wait(21, GUARD);
    expect(run.state.currentHp).toBeCloseTo(100 - 10 * config.block.damageMultiplier);
    expect(run.state.currentStamina).toBe(100 - config.block.staminaCost);
    expect(run.player.state).toBe('block');
  });

  it('blocks nothing from behind', async () => {
    const { run, wait } = await underAttack(20);
    wait(21, { ...GUARD, aim: Math.PI });
    expect(run.state.currentHp).toBeCloseTo(90);
  });

  it('cannot block or parry an unblockable blow', async () => {
    const attacks = [{ ...CLAW, id: 'crush', unblockable: true }];
    const enemies = [{ ...BRAWLER, id: 'crusher', moves: [{ attack: 'crush', maxRange: 32 }] }];
    const { run, wait } = await underAttack(2, { attacks, enemies }, 'crusher');
    wait(3, GUARD);
    expect(run.state.currentHp).toBeCloseTo(90);
  });

  it('parries with a timely tap, and the attacker reels', async () => {
    const { run, wait, events, foe } = await underAttack(4);
    run.step(press('block'));
    wait(config.block.parryStaggerTicks - 5, { aim: 0 });
    expect(events('hit_blocked')).toMatchObject([{ parried: true }]);
    expect([run.state.currentHp, run.state.currentStamina, foe.state]).toEqual([100, 100, 'HURT']);
  });

  it('cannot keep a parry open by mashing block', async () => {
    const { run } = await startTestRun();
    const states = Array.from({ length: 240 }, () => (run.step(press('block')), run.player.state));
    expect(states.filter((state) => state === 'block').length).toBeLessThan(120);
  });
});

describe('healing', () => {
  it('takes time, and a charge', async () => {
    const { run, wait } = await startTestRun();
    run.debugDamage(60);
    run.step(press('heal'));
    wait(config.heal.ticks - 1);
    expect(run.state.currentHp).toBe(40);
    wait(1);
    expect([run.state.currentHp, run.player.heals]).toEqual([85, 2]);
  });

  it('keeps the charge when a blow interrupts it', async () => {
    const { run, wait } = await underAttack(5);
    run.debugDamage(50);
    run.step(press('heal'));
    wait(45);
    expect(run.player.heals).toBe(3);
    expect(run.state.currentHp).toBeCloseTo(40);
  });

  it('is refused at full health', async () => {
    const { run, events } = await startTestRun();
    run.step(press('heal'));
    expect(events('action_refused')).toMatchObject([{ reason: 'unavailable' }]);
  });
});

describe('what cards and loadouts change', () => {
  it.each(['dodge', 'block', 'heavy_attack', 'heal'])('a lock removes %s', async (action) => {
    const { run, events } = await startTestRun({
      locks: [{ id: 'gone', displayName: 'Gone', action }],
      sacrifices: [card('bind', { costStructuralLocks: ['gone'] })],
    });
    run.debugDamage(10);
    run.debugApplySacrifice('bind');
    run.step(press(action, { held: [action] }));
    expect(run.player.state).toBe('idle');
    expect(events('action_refused')).toMatchObject([{ action, reason: 'locked' }]);
  });

  it('a tax multiplies stamina and recovery', async () => {
    const { run, until } = await startTestRun({
      taxes: [{ id: 'lame', displayName: 'Lame', action: 'dodge', staminaMultiplier: 2, recoveryMultiplier: 3 }],
      sacrifices: [card('limp', { costActionTaxes: ['lame'], costMaxStaminaMultiplier: 1 })],
    });
    run.debugApplySacrifice('limp');
    run.step(press('dodge'));
    expect(run.state.currentStamina).toBe(100 - 2 * config.dodge.staminaCost);
    expect(until(() => run.player.state === 'idle')).toBe(config.dodge.ticks + 3 * config.dodge.recoveryTicks);
  });

  it('a loadout brings its moves, heals and cards, also after a restart', async () => {
    const loadouts = [{ id: 'maul', displayName: 'Maul', combo: ['finisher'], heals: 1, sacrifices: ['oath'] }];
    const { run } = await startTestRun({ loadouts, sacrifices: [card('oath')] }, { loadoutId: 'maul' });
    run.restartRun();
    run.step(press('attack'));
    expect([run.player.attack.config.id, run.player.heals, run.state.sacrificeHistory]).toEqual([
      'finisher',
      1,
      ['oath'],
    ]);
  });

  it("plays a game's own state, pressed by name and paid for", async () => {
    const blink = {
      action: { staminaCost: () => 7 },
      step: (player) => (player.stateTicks === 0 ? player.move(3000, 0) : 'idle'),
    };
    const { run } = await startTestRun({}, { playerStates: { blink } });
    run.step(press('blink'));
    expect([run.player.x, run.state.currentStamina]).toEqual([START.x + 50, 93]);
  });
});
