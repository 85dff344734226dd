// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { circle, forBoth, hp, shot } from './support.js';

const NOVA = { shape: circle(60), baseDamage: 10 };
const CHARM = { id: 'charm', durationTicks: 10, team: 'player' };
const clans = (count: number) => Array.from({ length: count }, (_, i) => `clan${i}`);

forBoth((start) => {
  test('each of 32 teams hits every other, and not itself', async () => {
    const { foe, step } = await start({ teams: clans(30) });
    const all = ['player', 'enemy', ...clans(30), 'clan29'].map((team, x) =>
      foe({ team, x, maxHp: 1000, attacks: { nova: NOVA } }),
    );
    for (const { attacks } of all) attacks.start('nova');
    step();
    expect(hp(...all)).toEqual([...Array(31).fill(680), 690, 690]);
  });

  test('a 33rd team is refused', async () => {
    await expect(start({ teams: clans(31) })).rejects.toThrow(/32 teams.*there are 33/);
  });

  test('an alliance holds both ways, and takes effect in a window that is open', async () => {
    const { combat, foe, step } = await start({ teams: ['wolves', 'guards'] });
    const armed = { attacks: { nova: NOVA }, open: ['nova'] };
    combat.setHostile('wolves', 'guards', false);
    const [wolf, guard] = [foe({ team: 'wolves', x: 0, ...armed }), foe({ team: 'guards', ...armed })];
    step(3);
    expect([...hp(wolf, guard), combat.isHostile('guards', 'wolves')]).toEqual([100, 100, false]);
    expect(wolf.attacks.explainMiss('nova', guard.party)).toMatchObject({ reason: 'same_team', detail: 'allied' });
    combat.setHostile('guards', 'wolves', true);
    step();
    expect(hp(wolf, guard)).toEqual([90, 90]);
  });

  test('friendly fire hits team-mates, but never the attacker', async () => {
    const { combat, hero, step } = await start();
    const [mage, friend] = [hero({ attacks: { nova: NOVA, bow: shot({ turnRate: 9 }) } }), hero({ x: 40 })];
    combat.setHostile('player', 'player', true);
    mage.attacks.fire('nova');
    mage.attacks.fire('bow');
    step(20);
    expect(hp(mage, friend)).toEqual([100, 80]);
  });

  test('an attack that names its teams hits only those, allied or not', async () => {
    const { hero, foe, step } = await start();
    const [mage, friend, ghoul] = [hero({ attacks: { nova: { ...NOVA, teams: ['player'] } } }), hero({ x: 40 }), foe()];
    mage.attacks.open('nova');
    step();
    expect(hp(mage, friend, ghoul)).toEqual([100, 90, 100]);
    expect(mage.attacks.explainMiss('nova', ghoul.party).message).toMatch(/hits only player/);
  });

  test('a neutral is hit once by any team, and hits them all', async () => {
    const { foe, step } = await start({ teams: ['wolves'] });
    const all = ['neutral', 'wolves', 'player'].map((team) => foe({ team, attacks: { nova: NOVA }, open: ['nova'] }));
    step(3);
    expect(hp(...all)).toEqual([80, 80, 80]);
  });

  test('a status with a team changes who hits whom while it lasts', async () => {
    const { hero, foe, step } = await start();
    const armed = { attacks: { nova: NOVA } };
    const [knight, charmed, ghoul] = [hero(armed), foe(armed), foe({ x: 50, ...armed })];
    const brawl = () => {
      for (const { attacks } of [knight, charmed, ghoul]) attacks.start('nova');
      step(10);
      return hp(knight, charmed, ghoul);
    };
    charmed.health.applyStatus(CHARM);
    expect(brawl()).toEqual([90, 90, 80]);
    expect(brawl()).toEqual([70, 80, 70]);
  });

  test('the bus reports a death by the team that the dead had before any charm', async () => {
    const { hero, foe, events } = await start();
    const deaths = [];
    events.onAny(({ event }) => event.endsWith('_died') && deaths.push(event));
    for (const [{ health }, team] of [
      [foe(), 'player'],
      [hero(), 'enemy'],
    ]) {
      health.applyStatus({ ...CHARM, team });
      health.receiveDamage({ baseDamage: 100 });
    }
    expect(deaths).toEqual(['enemy_died', 'player_died']);
  });

  test('a misspelt team is an error that names the allowed ones', async () => {
    const { combat, foe } = await start({ teams: ['wolves'] });
    const { health, attacks } = foe();
    for (const mistake of [
      () => combat.setHostile('wolfs', 'player', false),
      () => combat.isHostile('player', 'wolfs'),
      () => (attacks.team = 'wolfs'),
      () => attacks.define('nova', { ...NOVA, teams: ['wolfs'] }),
      () => health.applyStatus({ ...CHARM, team: 'wolfs' }),
      () => foe({ team: 'wolfs' }),
    ])
      expect(mistake).toThrow(/"wolfs".*enemy.*wolves/s);
  });
});
