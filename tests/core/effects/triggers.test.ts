import { describe, expect, it } from 'vitest';
import { BRAWLER, CLAW, card, DUMMY, near, SANDBOX, startTestRun } from '../../support/packs.js';

const ATTACK = { pressed: ['attack'], aim: 0 };
const ZAP = { op: 'deal_damage', skillMultiplier: 0.5 };
const BURN = { id: 'burn', durationTicks: 60, periodTicks: 20, baseDamage: 2, maxStacks: 3, tags: ['fire'] };

/** A run that holds one card for each trigger, named c0, c1… */
async function holding(triggers, content = {}) {
  const sacrifices = triggers.map((trigger, i) => card(`c${i}`, { triggers: [trigger] }));
  const loadouts = [{ id: 'all', displayName: 'All', sacrifices: sacrifices.map(({ id }) => id) }];
  const t = await startTestRun({ statuses: [BURN], sacrifices, loadouts, ...content }, { loadoutId: 'all' });
  return {
    ...t,
    swing() {
      t.run.step(ATTACK);
      t.wait(59);
    },
    by: (cause) => t.events('hit_dealt').filter((hit) => hit.cause === cause),
  };
}

describe('events', () => {
  const fired = (t) => t.events('trigger_fired').map(({ cardId }) => cardId);
  const mark = (on) => ({ on, do: [{ op: 'restore_stamina', amount: 1 }] });
  const ALL = ['hit', 'crit', 'kill', 'hurt', 'dodge', 'block', 'parry', 'stage_start'];
  const raised = (t) => fired(t).map((id) => ALL[Number(id.slice(1))]);

  it('are raised by what the player does and suffers', async () => {
    const t = await holding(ALL.map(mark), { enemies: [{ ...DUMMY, id: 'frail', maxHp: 1 }] });
    t.spawn('frail', near(30));
    t.swing();
    t.spawn('brawler', { x: t.run.player.x + 24, y: t.run.player.y });
    t.wait(CLAW.windupTicks - 2);
    t.wait(5, { held: ['block'], aim: 0 });
    t.until(() => t.events('hit_taken').length > 0);
    t.wait(15);
    t.run.step({ pressed: ['dodge'] });
    expect(raised(t)).toEqual(['stage_start', 'hit', 'kill', 'block', 'parry', 'hurt', 'dodge']);
  });

  it('include a crit for each critical hit', async () => {
    const t = await holding([mark('crit')], { balance: { start: { critRate: 0.5 } } });
    t.spawn('dummy', near(30));
    t.wait(600, ATTACK);
    const crits = t.events('hit_dealt').filter((hit) => hit.isCritical);
    expect(crits.length).toBeGreaterThan(2);
    expect(fired(t)).toHaveLength(crits.length);
  });
});

describe('conditions', () => {
  const firings = async (when, prepare = (_t) => {}, swings = 1) => {
    const t = await holding([{ on: 'hit', when: { tag: 'light', ...when }, do: [ZAP] }]);
    t.spawn('dummy', near(30));
    prepare(t);
    for (let i = 0; i < swings; i++) t.swing();
    return t.by('c0').length;
  };

  it('can ask for a tag, or for HP on either side', async () => {
    const wound = (t) => t.run.debugDamage(50);
    expect([await firings({}), await firings({ tag: 'heavy' })]).toEqual([1, 0]);
    expect([await firings({ hpAtMost: 0.5 }), await firings({ hpAtMost: 0.5 }, wound)]).toEqual([0, 1]);
    expect([await firings({ hpAtLeast: 0.6 }), await firings({ hpAtLeast: 0.6 }, wound)]).toEqual([1, 0]);
    expect(await firings({ targetHpAtMost: 0.985 }, undefined, 2)).toBe(1);
  });

  it('can wait for a cooldown, or roll a chance', async () => {
    expect(await firings({ cooldownTicks: 100 }, undefined, 4)).toBe(2);
    const lucky = await firings({ chance: 0.25 }, undefined, 60);
    expect(lucky).toBeGreaterThan(6);
    expect(lucky).toBeLessThan(25);
  });

  it('can ask for a status on the target', async () => {
    const t = await holding([
      { on: 'hit', when: { status: 'burn', tag: 'light' }, do: [ZAP] },
      { on: 'hit', when: { tag: 'light' }, do: [{ op: 'apply_status', status: 'burn' }] },
    ]);
    t.spawn('dummy', near(30));
    t.until(() => t.by('backslash').length > 0, ATTACK);
    expect(t.by('c0')).toHaveLength(1);
  });
});

describe('opcodes', () => {
  it("deal damage through the resolver, with the player's bonuses, credited to the card", async () => {
    const t = await holding([{ on: 'hit', when: { tag: 'light' }, do: [ZAP] }], {
      enemies: [{ ...DUMMY, id: 'knight', armour: 100 }],
    });
    t.spawn('knight', near(30));
    t.run.debugDamage(90);
    t.swing();
    expect(t.by('c0')[0].finalDamage).toBeCloseTo((10 * 0.5 * 1.2) / 2);
    expect(t.run.tally.dealt.map(({ cause }) => cause)).toEqual(['slash', 'c0']);
  });

  it('burst around the slain, hitting those in reach only', async () => {
    const t = await holding([{ on: 'kill', do: [{ op: 'burst', radius: 60, skillMultiplier: 2 }] }], {
      enemies: [{ ...DUMMY, id: 'frail', maxHp: 1 }],
    });
    const others = [t.spawn('dummy', near(90)), t.spawn('dummy', near(110))];
    t.spawn('frail', near(30));
    t.swing();
    expect(others.map((dummy) => dummy.currentHp)).toEqual([980, 1000]);
  });

  it('launch projectiles that pierce as far as they may', async () => {
    const t = await holding([{ on: 'stage_start', do: [{ op: 'projectile', projectile: 'dart' }] }], {
      projectiles: [{ id: 'dart', radius: 2, speed: 9000, lifeTicks: 9, maxHits: 2 }],
    });
    const row = [120, 40, 80].map((dx) => t.spawn('dummy', near(dx)));
    t.wait(5);
    expect(row.map((dummy) => dummy.currentHp)).toEqual([1000, 990, 990]);
    expect(t.by('c0')).toHaveLength(2);
  });

  it('heal and restore stamina', async () => {
    const t = await holding([
      {
        on: 'dodge',
        do: [
          { op: 'heal', amount: 2, ratio: 0.1 },
          { op: 'restore_stamina', amount: 5 },
        ],
      },
    ]);
    t.run.debugDamage(50);
    t.run.step({ pressed: ['dodge'] });
    expect([t.run.state.currentHp, t.run.state.currentStamina]).toEqual([62, 89]);
  });

  it('add a modifier that refreshes, does not stack, and runs out', async () => {
    const t = await holding([{ on: 'hit', do: [{ op: 'add_modifier', amount: 0.5, durationTicks: 70 }] }]);
    t.spawn('dummy', near(30));
    for (let i = 0; i < 3; i++) t.swing();
    t.wait(60);
    t.swing();
    expect(t.by('slash').map((hit) => hit.finalDamage)).toEqual([10, 15, 15, 10]);
  });
});

describe('chains', () => {
  it('of two triggers that set each other off end at the depth limit', async () => {
    const t = await holding([
      { on: 'hit', when: { tag: 'light' }, do: [{ ...ZAP, tags: ['dark'] }] },
      { on: 'hit', when: { tag: 'dark' }, do: [{ ...ZAP, tags: ['light'] }] },
    ]);
    t.spawn('dummy', near(30));
    t.swing();
    expect(t.events('hit_dealt').map(({ cause }) => cause)).toEqual(['slash', 'c0', 'c1', 'c0', 'c1']);
  });

  it('through projectiles end too, though they span ticks', async () => {
    const t = await holding([{ on: 'hit', do: [{ op: 'projectile', projectile: 'echo', at: 'target' }] }], {
      projectiles: [{ id: 'echo', radius: 9, lifeTicks: 1 }],
    });
    t.spawn('dummy', near(30));
    t.swing();
    expect(t.by('c0')).toHaveLength(4);
  });

  it('of bursts in a crowd stay within the budget of a tick', async () => {
    const t = await holding([{ on: 'hit', do: [{ op: 'burst', radius: 999, skillMultiplier: 0.001 }] }], {
      stages: [{ ...SANDBOX, spawns: [{ enemy: 'dummy', count: 30 }] }],
    });
    t.spawn('dummy', near(30));
    t.swing();
    expect(t.events('trigger_fired')).toHaveLength(t.run.state.balance.triggers.perTickLimit);
  });
});

describe('statuses', () => {
  const inflicting = (status, stacks = 1) => [{ on: 'hit', do: [{ op: 'apply_status', status, stacks }] }];

  it('deal a dose each period for each stack, credited to the card, and set off no hit trigger', async () => {
    const t = await holding(inflicting('burn', 5));
    const dummy = t.spawn('dummy', near(30));
    t.swing();
    t.wait(60);
    expect(t.by('c0')).toMatchObject(Array.from({ length: 3 }, () => ({ finalDamage: 6, tags: ['fire'] })));
    expect(dummy.statuses.active).toEqual([]);
  });

  it('meet resistances, and their kills count', async () => {
    const t = await holding([...inflicting('burn'), { on: 'kill', do: [{ op: 'heal', amount: 1 }] }], {
      enemies: [{ ...DUMMY, id: 'straw', maxHp: 14, resistances: { fire: -1 } }],
    });
    t.run.debugDamage(5);
    t.spawn('straw', near(30));
    t.swing();
    expect(t.events('enemy_died')).toMatchObject([{ cause: 'c0', sourceId: 'player' }]);
    expect([t.by('c0').length, t.run.state.currentHp]).toEqual([1, 96]);
  });

  it('can expose, weaken and slow', async () => {
    const curse = { id: 'curse', durationTicks: 9999, modifiers: { vulnerability: 0.5, damage: -0.5, speed: -0.75 } };
    const t = await holding(inflicting('curse'), {
      statuses: [curse],
      enemies: [{ ...BRAWLER, id: 'ox', maxHp: 99, poise: 9, mass: 999 }],
    });
    const ox = t.spawn('ox', near(30));
    t.swing();
    t.swing();
    expect(t.by('slash').map((hit) => hit.finalDamage)).toEqual([10, 15]);
    expect(t.events('hit_taken')[0].finalDamage).toBeCloseTo(5);
    t.wait(100, { move: { x: -1, y: 0 } });
    expect(ox.previousX - ox.x).toBeCloseTo(BRAWLER.speed / 60 / 4, 2);
  });

  it("come with an enemy's blow, and can kill the player", async () => {
    const t = await holding([], {
      attacks: [{ ...CLAW, id: 'sear', inflicts: [{ status: 'burn', stacks: 3 }] }],
      enemies: [{ ...BRAWLER, id: 'imp', moves: [{ attack: 'sear', maxRange: 32 }], restTicks: 999 }],
    });
    t.run.debugDamage(88);
    t.spawn('imp', near(24));
    t.until(() => t.run.phase === 'result');
    expect(t.run.tally.killedBy).toBe('sear');
  });
});
