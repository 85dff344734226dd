import * as z from 'zod';
import {
  distanceField,
  idField,
  multiplierField,
  nameField,
  ownIdField,
  ratioField,
  reference,
  ticksField,
} from '../../foundation/fields.js';
import { teamField } from '../../rules/effect-schemas.js';
import { interceptorsField } from './traits.js';

const MAX_TILES_A_SIDE = 512;
export const PLAYER_START = 'P';
export const BOSS_START = 'B';

const tileRow = z.string().regex(/^[ -~]*$/, 'Expected plain ASCII, one character to a tile');

export const stagesField = z.array(reference('stages', 'A wave or a boss stage.')).min(1).max(1000);

export const arenaSchema = z
  .strictObject({
    id: ownIdField,
    displayName: nameField.optional(),
    theme: idField.optional().describe('A name for the game to draw it by.'),
    tileSize: z.int().min(8).max(256).default(32).describe('The side of a tile, in pixels.'),
    tiles: z
      .array(tileRow.min(1).max(MAX_TILES_A_SIDE))
      .min(1)
      .max(MAX_TILES_A_SIDE)
      .describe('Rows of equal length. P is where the player starts and B a boss. All outside is wall.'),
    solid: tileRow.max(95).default('#').describe('The characters that are walls. All others are floor.'),
    spawnClearance: distanceField.default(0).describe('Enemies appear at least this far from the player, if they can.'),
    props: z
      .record(tileRow.length(1), reference('enemies', 'Who stands there, such as a neutral barrel.'))
      .optional()
      .describe('By character, what stands on each such tile as the fight begins.'),
    stages: stagesField.optional().describe('The fights for which it is an alternative layout. The seed picks one.'),
    routes: z
      .array(reference('routes', 'A route.'))
      .min(1)
      .max(256)
      .optional()
      .describe('It is a layout only behind these doors, where it replaces the usual ones.'),
  })
  .check(({ value: { tiles, solid, props = {}, stages, routes }, issues }) => {
    const report = (path: (string | number)[], message: string) =>
      issues.push({ code: 'custom', path, message, input: undefined, continue: true });
    const width = tiles[0]?.length;
    const ragged = tiles.findIndex((row) => row.length !== width);
    if (ragged >= 0)
      report(['tiles', ragged], `Expected ${width} tiles, like the first row, but found ${tiles[ragged]!.length}`);
    const starts = tiles.join('').split(PLAYER_START).length - 1;
    if (starts !== 1) report(['tiles'], `Expected one ${PLAYER_START}, where the player starts, but found ${starts}`);
    if (solid.includes(PLAYER_START) || solid.includes(BOSS_START)) {
      report(['solid'], `Expected ${PLAYER_START} and ${BOSS_START} to be floor`);
    }
    for (const mark of Object.keys(props)) {
      if ((solid + PLAYER_START + BOSS_START).includes(mark))
        report(['props', mark], `Expected a character of the floor, other than ${PLAYER_START} and ${BOSS_START}`);
    }
    if (routes && !stages) report(['stages'], 'Expected the stages that it is a layout for, since it has routes');
  });

/** A room, as rows of tiles. */
export type ArenaConfig = z.output<typeof arenaSchema>;

const spawnGroupSchema = z
  .strictObject({
    enemy: reference('enemies', 'Who appears. Give this or a pool.').optional(),
    pool: reference('pools', 'Each one is drawn by weight from the enemies that join this pool.').optional(),
    count: z.int().min(1).max(100_000).default(1).describe('How many appear.'),
    liveAtMost: z.int().min(0).optional().describe('It waits until no more than this many enemies are alive.'),
    delayTicks: ticksField.default(0).describe('A further wait, before the first appears.'),
    everyTicks: z
      .number()
      .min(0)
      .max(10_000)
      .default(0)
      .describe('Ticks between two; 0.25 is four a tick, 0 all at once.'),
  })
  .refine(({ enemy, pool }) => (enemy === undefined) !== (pool === undefined), 'Expected either an enemy or a pool');

export type SpawnGroup = z.output<typeof spawnGroupSchema>;

export const spawnsField = z.array(spawnGroupSchema).max(256);

const stageFields = {
  id: ownIdField,
  displayName: nameField.optional(),
  floor: z.int().min(0).max(10_000).optional().describe('For the game to show.'),
  after: reference('stages', 'Puts this stage straight after another, rather than at the end.').optional(),
  healRatio: ratioField.default(0).describe('The share of max HP restored as the stage begins.'),
  params: z
    .record(idField, z.union([z.number(), z.string().max(4000), z.boolean()]))
    .default({})
    .describe("Values for a game's own encounter or screens."),
};

const fightFields = {
  ...stageFields,
  arena: reference('arenas', "The room. A game's own encounter may do without.").optional(),
  spawns: spawnsField.default([]).describe('Groups of enemies, one after the other.'),
  hpMultiplier: multiplierField.min(0.001).default(1).describe("Multiplies every enemy's max HP, but not a boss's."),
  attackMultiplier: multiplierField.default(1).describe("Multiplies every enemy's attack, but not a boss's."),
  bossHpMultiplier: multiplierField.min(0.001).optional().describe("On a boss's max HP."),
  bossAttackMultiplier: multiplierField.optional().describe("On a boss's attack."),
  eliteChance: ratioField.optional().describe("Added to the chance that a wave's enemy is an elite."),
  refillHeals: z.int().min(0).max(99).default(0).describe('Heal charges given back as the stage begins.'),
  allies: z
    .array(z.array(teamField).min(2).max(32))
    .max(32)
    .optional()
    .describe('Groups of teams that do not hit each other in this fight.'),
  friendlyFire: z.array(teamField).max(32).optional().describe('Teams that can hit their own members in this fight.'),
  interceptors: interceptorsField.describe(
    'Names of interceptors that the game registers, for every hit of the fight.',
  ),
};

export const stageSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('wave'), ...fightFields }),
  z.strictObject({
    kind: z.literal('boss'),
    ...fightFields,
    boss: reference('bosses', "Its death clears the stage. A game's own encounter may do without.").optional(),
  }),
  z.strictObject({ kind: z.literal('sacrifice'), ...stageFields }),
]);

/** One step of a run: a wave, a boss or an altar. */
export type Stage = z.output<typeof stageSchema>;

/** A stage that an encounter plays. */
export type FightStage = Exclude<Stage, { kind: 'sacrifice' }>;
