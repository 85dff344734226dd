// Who may hit whom. Each team is a bit, so the question is one AND. The seven layers know only two sides: `player` is
// one, and every other team stands on the enemy's.
import { invalidArgument } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { matching } from '../foundation/options.js';
import type { Side, TeamOrNeutral } from '../foundation/vocabulary.js';
import { ALL_TEAMS } from '../physics/layer.js';

/** @internal */
export const MAX_TEAMS = 32;

const BUILT_IN = ['player', 'enemy'];

/** @internal Checked against a combat's teams once there is a combat. */
export const teamName = matching(
  (name): name is TeamOrNeutral => typeof name === 'string' && name !== '',
  'a team, such as "player", "enemy" or "neutral"',
);

/** @internal All the teams, with a game's own after the built-in two. */
export function teamsWith(added: readonly string[]): readonly string[] {
  const names = [...new Set([...BUILT_IN, ...added])];
  if (names.includes('neutral'))
    throw invalidArgument("A team's name", 'other than "neutral", which is no team', 'neutral');
  if (names.length <= MAX_TEAMS) return names;
  throw new ScabbardError(
    'LIMIT_EXCEEDED',
    `There can be at most ${MAX_TEAMS} teams, including player and enemy, but there are ${names.length}.`,
  );
}

/** @internal */
export const sideOf = (team: TeamOrNeutral): Side => (team === 'player' ? 'player' : 'enemy');

/** @internal */
export class TeamTable {
  /** Goes up whenever an open window may have other targets. */
  revision = 0;
  /** By name. `neutral` has every bit. */
  readonly #bits: ReadonlyMap<string, number>;
  /** By name, the bits of those that it hits. */
  readonly #foes = new Map<string, number>();
  readonly #names: readonly string[];

  constructor(names: readonly string[]) {
    this.#names = names;
    this.#bits = new Map([...names.map((name, i) => [name, 1 << i] as const), ['neutral', ALL_TEAMS]]);
    this.restore();
  }

  bitsOf(team: string): number {
    return lookUp(this.#bits, 'team', team);
  }

  maskOf(teams: readonly string[]): number {
    return teams.reduce((mask, team) => mask | this.bitsOf(team), 0);
  }

  foesOf(team: string): number {
    return lookUp(this.#foes, 'team', team);
  }

  isHostile(a: string, b: string): boolean {
    return (this.foesOf(a) & this.bitsOf(b)) !== 0;
  }

  setHostile(a: string, b: string, isHostile: boolean): void {
    const [bitA, bitB] = [this.bitsOf(a), this.bitsOf(b)];
    if (bitA === ALL_TEAMS || bitB === ALL_TEAMS) throw invalidArgument("setHostile's team", 'a real team', 'neutral');
    if (typeof isHostile !== 'boolean')
      throw invalidArgument("setHostile's third argument", 'true or false', isHostile);
    this.revision++;
    this.#foes.set(a, isHostile ? this.foesOf(a) | bitB : this.foesOf(a) & ~bitB);
    this.#foes.set(b, isHostile ? this.foesOf(b) | bitA : this.foesOf(b) & ~bitA);
  }

  /** The pairs that are not as they began: allies, and teams with friendly fire. */
  snapshot(): [string, string][] {
    return this.#names.flatMap((a, i) =>
      this.#names.slice(i).flatMap((b): [string, string][] => (this.isHostile(a, b) === (a === b) ? [[a, b]] : [])),
    );
  }

  restore(changed: readonly (readonly [string, string])[] = []): void {
    this.revision++;
    const all = this.maskOf(this.#names);
    for (const name of this.#names) this.#foes.set(name, all & ~this.bitsOf(name));
    this.#foes.set('neutral', ALL_TEAMS);
    for (const [a, b] of changed) this.setHostile(a, b, a === b);
  }
}
