import { expect, it } from 'vitest';
import { compileAsOutsider, scratchFolder } from './support/outsider.js';

it('Team is player or enemy in a game that adds none', () => {
  const code = `
    import type { Team } from 'excalibur-scabbard';
    export const colours: Record<Team, string> = { player: 'blue', enemy: 'red' };
  `;
  expect(compileAsOutsider(scratchFolder({ 'game.ts': code }))).toEqual({ stdout: '', status: 0 });
});

it.each(['', '/hits', '/core'])('a team added to "excalibur-scabbard%s" is a Team in every entry point', (entry) => {
  const code = `
    import { AttackComponent } from 'excalibur-scabbard';
    import { Combat } from 'excalibur-scabbard/core';
    import { CombatPlugin, HurtboxComponent } from 'excalibur-scabbard/hits';

    declare module 'excalibur-scabbard${entry}' {
      interface Teams { wolves: true }
    }

    new CombatPlugin({ teams: ['wolves'] });
    new HurtboxComponent({ team: 'wolves' });
    new AttackComponent({ team: 'wolves', attacks: { bite: { teams: ['wolves'] } } });
    const combat = await Combat.create({ teams: ['wolves'] });
    combat.define('wolf', { team: 'wolves', maxHp: 1 });
    combat.setHostile('wolves', 'player', false);
    // @ts-expect-error
    combat.setHostile('wolfs', 'player', false);
    // @ts-expect-error
    new HurtboxComponent({ team: 'wolfs' });
  `;
  expect(compileAsOutsider(scratchFolder({ 'game.ts': code }))).toEqual({ stdout: '', status: 0 });
});

it('teams that several files add to one entry point are merged', () => {
  const adding = (team) => `export {}; declare module 'excalibur-scabbard/hits' { interface Teams { ${team}: true } }`;
  const game = "import type { Team } from 'excalibur-scabbard'; export const teams: Team[] = ['wolves', 'bears'];";
  const files = { 'wolves.ts': adding('wolves'), 'bears.ts': adding('bears'), 'game.ts': game };
  expect(compileAsOutsider(scratchFolder(files))).toEqual({ stdout: '', status: 0 });
});
