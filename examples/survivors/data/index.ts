// The numbers of the game, with their types.
import type { AttackOptions, StatusOptions } from 'excalibur-scabbard/hits';
import tuning from './tuning.json' with { type: 'json' };
import upgrades from './upgrades.json' with { type: 'json' };

export interface Monster {
  readonly maxHp: number;
  readonly radius: number;
  readonly speed: number;
  readonly damage: number;
  readonly xp: number;
  readonly mass?: number;
  readonly hasChest?: boolean;
}

/** By kind. */
export type Counts = Readonly<Record<string, number | undefined>>;

export interface Wave {
  /** Seconds into the night. It lasts until the next. */
  readonly at: number;
  readonly perSecond: Counts;
  /** These come at once: from all round, or from one side. */
  readonly ring?: Counts;
  readonly flock?: Counts;
  readonly banner?: string;
}

export interface SpellLevel {
  readonly text: string;
  readonly damage: number;
  readonly count: number;
  readonly everyTicks?: number;
  readonly hits?: number;
  readonly chains?: number;
}

export interface Spell {
  readonly name: string;
  readonly aims: 'nearest' | 'ahead' | 'around' | 'scattered' | 'orbit';
  readonly attack?: AttackOptions;
  readonly levels: readonly SpellLevel[];
}

export { tuning };
export const monsters: Readonly<Record<string, Monster>> = tuning.monsters;
export const waves: readonly Wave[] = tuning.waves;
export const seeds = tuning.seeds.attack as AttackOptions;
export const spells = upgrades.spells as Readonly<Record<string, Spell>>;
export const { feast } = upgrades;

/** Every upgrade is a permanent status of the hero. A spell's level is its stacks. */
export const statuses = [
  ...Object.entries(spells).map(([id, { name, levels }]) => ({ id, displayName: name, maxStacks: levels.length })),
  ...upgrades.charms,
].map((status) => ({ ...status, permanent: true })) as (StatusOptions & {
  displayName: string;
  maxStacks: number;
})[];
