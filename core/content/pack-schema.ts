// The one source of a pack's types, its checks and schema.json.
import semverValid from 'semver/functions/valid.js';
import semverValidRange from 'semver/ranges/valid.js';
import * as z from 'zod';
import { attackSchema, projectileSchema } from '../actors/schemas/attack.js';
import { bossSchema, enemySchema } from '../actors/schemas/enemy.js';
import { loadoutSchema, lockSchema, playerSchema, taxSchema } from '../actors/schemas/player.js';
import { rankSchema, routeSchema } from '../actors/schemas/route.js';
import { arenaSchema, stageSchema } from '../actors/schemas/stage.js';
import { statusSchema, triggerSchema } from '../rules/effect-schemas.js';
import { idField, nameField, ownIdField, reference, textField } from '../foundation/fields.js';
import { balanceSchema } from '../rules/balance.js';
import { sacrificeSchema } from '../rules/sacrifice.js';
import { withoutDotSteps } from './file-names.js';
import { PACK_LIMITS } from './limits.js';

export const versionField = z
  .string()
  .max(64)
  .refine((version) => semverValid(version) !== null, 'Expected a version such as 1.0.0');

const rangeField = z
  .string()
  .max(200)
  .refine((range) => semverValidRange(range) !== null, 'Expected a range of versions such as ^1.2.0, >=0.1.0 or *');

const packRanges = z.union([z.record(idField, rangeField), z.array(idField).max(PACK_LIMITS.packs)]).default({});

/** Safe to join to a folder or a URL: no step up, no root, no drive, no scheme and no escape. */
export const relativePathField = z
  .string()
  .max(240)
  .overwrite(withoutDotSteps)
  .refine(
    (path) => !/[\\:*?"<>|#%\p{Cc}]/u.test(path) && path.split('/').every((part) => /[^. ]/.test(part)),
    'Expected a path inside the pack\'s folder, such as art/pip.png, with no ".." or any of \\ : * ? " < > | # %',
  );

export const manifestSchema = z.strictObject({
  id: idField.describe('Unique among the packs that are loaded together.'),
  version: versionField.describe("The pack's own version, such as 1.0.0."),
  engine: rangeField
    .default('*')
    .describe('The versions of Scabbard that it was made for, such as >=0.1.0. Later ones load it too.'),
  dependencies: packRanges.describe('Packs that must load first, each with a range. A list of ids takes any version.'),
  conflicts: packRanges.describe('Packs that it cannot load with, each with a range. A list of ids means any version.'),
  priority: z.int().min(-1e6).max(1e6).default(0).describe('Higher loads later, so its balance overrides win.'),
  displayName: nameField.optional().describe('The name that players see.'),
  description: textField.optional().describe('What the pack adds.'),
});

export type Manifest = z.output<typeof manifestSchema>;

const cardSchema = sacrificeSchema.safeExtend({
  triggers: z.array(triggerSchema).max(16).default([]).describe('Reward: what the card does during a fight.'),
});

const companionSchema = z.strictObject({
  id: ownIdField,
  displayName: nameField,
  description: textField.optional(),
  freedBy: reference('bosses', 'The boss whose death frees it.'),
  portrait: reference('assets', 'Its picture.').optional(),
  chapters: z
    .array(z.strictObject({ title: nameField.optional().describe('Its heading.'), text: textField }))
    .max(16)
    .default([])
    .describe('Its story, in the order it is told.'),
});

/** A character freed by defeating a boss, shown between runs. It has no effect on combat. */
export type Companion = z.output<typeof companionSchema>;

/** The lists of a pack whose items have ids. */
export const DEFINITION_SCHEMAS = {
  attacks: attackSchema,
  projectiles: projectileSchema,
  statuses: statusSchema,
  sacrifices: cardSchema,
  locks: lockSchema,
  taxes: taxSchema,
  loadouts: loadoutSchema,
  enemies: enemySchema,
  bosses: bossSchema,
  arenas: arenaSchema,
  stages: stageSchema,
  routes: routeSchema,
  ranks: rankSchema,
  companions: companionSchema,
} as const;

/** The name of one of a pack's lists of definitions. */
export type ContentKind = keyof typeof DEFINITION_SCHEMAS;
/** The name of a list of definitions, except `routes` and `ranks`. It never widens, so a `switch` stays exhaustive. */
export type DefinitionKind = Exclude<ContentKind, 'routes' | 'ranks'>;
export type Definition<Kind extends ContentKind> = z.output<(typeof DEFINITION_SCHEMAS)[Kind]>;
export const DEFINITION_KINDS = Object.keys(DEFINITION_SCHEMAS) as readonly ContentKind[];

function listOf<Kind extends ContentKind>(kind: Kind, description: string) {
  return z.array(DEFINITION_SCHEMAS[kind]).max(PACK_LIMITS.definitionsOfAKind).describe(description);
}

type Overrides<T> = T extends readonly unknown[] | number ? T : { [Key in keyof T]?: Overrides<T[Key]> };

/** The same fields, each optional, and without the checks between them: those wait until all overrides are in. */
function overridesOf(schema: z.ZodType): z.ZodType {
  if (!(schema instanceof z.ZodObject)) return schema;
  const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => [key, overridesOf(field).optional()]);
  return z.strictObject(Object.fromEntries(fields)).meta({ description: schema.description });
}

type BalanceOverrides = Overrides<z.output<typeof balanceSchema>>;

const balanceOverridesSchema = overridesOf(balanceSchema) as z.ZodType<BalanceOverrides, BalanceOverrides>;

const localeField = z
  .string()
  .max(35)
  .regex(/^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*$/, 'Expected a language tag such as en or pt-BR');

export const textsSchema = z.record(localeField, z.record(z.string().min(1).max(200), textField));

/** The sections that only list names. */
export const NAME_SECTIONS = ['teams', 'stats', 'resources'] as const;

const namesField = z.array(idField).max(256);

/** What any file of a pack may hold. */
export const packPartSchema = z
  .strictObject({
    $schema: z.string().describe('Where an editor finds this schema. Scabbard does not read it.'),
    balance: balanceOverridesSchema.describe(
      'All balance numbers, or overrides in a pack that depends on their owner.',
    ),
    player: playerSchema.describe('How the player moves and fights. Only one pack has it.'),
    teams: namesField.describe('Teams beyond player and enemy, up to 32 in all. All start hostile to each other.'),
    stats: namesField.describe("Stats that only the game's own units have, so that statuses can name them."),
    resources: namesField.describe("Resources that only the game's own units have, so that costs can name them."),
    attacks: listOf('attacks', 'Attacks of the player and of enemies.'),
    projectiles: listOf('projectiles', 'Projectiles, and damage zones on the ground.'),
    statuses: listOf('statuses', 'Status effects: buffs, debuffs, damage over time and upgrades.'),
    sacrifices: listOf('sacrifices', 'The cards that altars offer.'),
    locks: listOf('locks', 'Costs that remove an action.'),
    taxes: listOf('taxes', "Costs that raise an action's stamina cost or recovery time."),
    loadouts: listOf('loadouts', 'Starting classes or weapons.'),
    enemies: listOf('enemies', 'Enemy archetypes.'),
    bosses: listOf('bosses', 'Enemies whose moves change by phase.'),
    arenas: listOf('arenas', 'Rooms, as rows of tiles.'),
    stages: listOf('stages', 'The waves, altars and bosses of a run, in order.'),
    routes: listOf('routes', "The choices behind an altar's doors, each of which changes the next fight."),
    ranks: listOf('ranks', 'Levels of difficulty. A run takes the first, unless it names another.'),
    companions: listOf('companions', 'Characters who are freed by defeating a boss.'),
    text: textsSchema.describe('Text by locale and key. A key such as enemies.ghoul.displayName translates a field.'),
    assets: z.record(idField, relativePathField).describe("Files by id, as paths from the pack's folder."),
    aliases: z
      .partialRecord(z.enum(DEFINITION_KINDS), z.record(idField, idField))
      .describe('Renamed ids by kind, from old to new. Saves and other packs that use an old id keep working.'),
  })
  .partial();

/** A pack's main file. */
export const packSchema = packPartSchema.extend({
  manifest: manifestSchema.describe('What the pack is and what it needs. Only the main file has it.'),
  include: z
    .array(relativePathField)
    .max(PACK_LIMITS.files)
    .optional()
    .describe("The pack's other files, each of which holds some of its content."),
});
