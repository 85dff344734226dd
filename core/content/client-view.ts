// What a client may know of the packs. It travels as JSON, and is trusted no more than any other input.
import { freeze } from 'immer';
import * as z from 'zod';
import { playerSchema } from '../actors/schemas/player.js';
import { MAX_TEAMS } from '../combat/teams.js';
import { idField } from '../foundation/fields.js';
import { balanceSchema } from '../rules/balance.js';
import { checkEntry } from './check-pack.js';
import { checkValue, found, reportUnknownKeys } from './check-value.js';
import { PACK_LIMITS, requireWithin } from './limits.js';
import { DEFINITION_KINDS, DEFINITION_SCHEMAS, relativePathField, textsSchema, versionField } from './pack-schema.js';
import { parseJson } from './parse-json.js';
import { Findings, type Place } from './place.js';
import type { Registry } from './registry.js';
import { isFields } from './schema-walk.js';
import type { Texts } from './texts.js';

const FORMAT = 'scabbard-client-view';
const FORMAT_VERSION = 1;
/** Wider than a pack's, because a view holds many packs with every default written out. */
const VIEW_BOUNDS = { characters: 64_000_000, values: 4_000_000, depth: PACK_LIMITS.depth };

const { triggers: _, ...cardFace } = DEFINITION_SCHEMAS.sacrifices.shape;

const clientViewSchema = z.strictObject({
  format: z.literal(FORMAT),
  formatVersion: z.literal(FORMAT_VERSION),
  packs: z.array(z.strictObject({ id: idField, version: versionField, hash: z.string().regex(/^[0-9a-f]{16}$/) })),
  balance: balanceSchema,
  player: playerSchema,
  teams: z.array(idField).max(MAX_TEAMS).optional(),
  attacks: z.array(DEFINITION_SCHEMAS.attacks),
  projectiles: z.array(DEFINITION_SCHEMAS.projectiles),
  statuses: z.array(DEFINITION_SCHEMAS.statuses),
  sacrifices: z.array(z.strictObject(cardFace)),
  locks: z.array(DEFINITION_SCHEMAS.locks),
  taxes: z.array(DEFINITION_SCHEMAS.taxes),
  loadouts: z.array(DEFINITION_SCHEMAS.loadouts),
  enemies: z.array(DEFINITION_SCHEMAS.enemies),
  bosses: z.array(DEFINITION_SCHEMAS.bosses),
  arenas: z.array(DEFINITION_SCHEMAS.arenas),
  stages: z.array(DEFINITION_SCHEMAS.stages),
  routes: z.array(DEFINITION_SCHEMAS.routes).optional(),
  ranks: z.array(DEFINITION_SCHEMAS.ranks).optional(),
  companions: z.array(DEFINITION_SCHEMAS.companions),
  assets: z.array(z.strictObject({ id: idField, pack: idField, path: relativePathField })),
  text: textsSchema,
});

/** Names, text, stats and asset paths as frozen JSON, without triggers, aliases or dependencies. */
export type ClientView = z.output<typeof clientViewSchema>;

const withoutTriggers = <T extends { triggers?: unknown }>({ triggers: _triggers, ...face }: T) => face;

export function clientViewOf(
  registry: Omit<Registry, 'clientView' | 'libraryFor' | 'resolveAlias' | 'text'>,
  texts: Texts,
): ClientView {
  // Empty `routes` and `ranks` are left out, because a 0.1.0 client rejects a view that has those fields.
  const kinds = DEFINITION_KINDS.filter((kind) => (kind !== 'routes' && kind !== 'ranks') || registry[kind].size > 0);
  const view = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    packs: registry.packs,
    balance: registry.balance,
    player: registry.player,
    ...(registry.teams.length > 0 && { teams: registry.teams }),
    ...Object.fromEntries(kinds.map((kind) => [kind, [...registry[kind].values()]])),
    sacrifices: Array.from(registry.sacrifices.values(), withoutTriggers),
    statuses: Array.from(registry.statuses.values(), withoutTriggers),
    assets: [...registry.assets.values()],
    text: Object.fromEntries(Array.from(texts, ([locale, byKey]) => [locale, Object.fromEntries(byKey)])),
  };
  return freeze(view as ClientView, true);
}

/** An item at a time, so that checking a long invalid list stops early. */
function checkField(schema: z.ZodType, value: unknown, place: Place): unknown {
  if (schema instanceof z.ZodOptional)
    return value === undefined ? value : checkField(schema.unwrap() as z.ZodType, value, place);
  if (schema instanceof z.ZodRecord) return checkValue(schema, value, place);
  if (!(schema instanceof z.ZodArray && Array.isArray(value))) return checkEntry(schema, value, place).value;
  return Array.from(value, (item, i) => checkEntry(schema.element, item, place.at(i)).value);
}

/**
 * Checks, bounds and freezes a view that came from elsewhere.
 * @param input The JSON text, or what `JSON.parse` made of it.
 */
export function parseClientView(input: unknown): ClientView {
  const findings = new Findings('INVALID_PACK', 'The client view has');
  const place = findings.in();
  const view = typeof input === 'string' ? parseJson(input, VIEW_BOUNDS, place) : input;
  findings.throwIfAny();
  if (!isFields(view) || view.format !== FORMAT) {
    throw place.error('INVALID_PACK', `Expected a client view, whose format is "${FORMAT}"${found(view)}`);
  }
  if (typeof view.formatVersion === 'number' && view.formatVersion > FORMAT_VERSION) {
    const message = `Expected ${FORMAT_VERSION}${found(view.formatVersion)}: the view is from a newer release of Scabbard`;
    throw place.at('formatVersion').error('NEWER_FORMAT', message);
  }
  requireWithin(VIEW_BOUNDS, view, place);
  reportUnknownKeys(view, clientViewSchema.shape, place);
  const fields = Object.entries(clientViewSchema.shape).map(([key, schema]) => [
    key,
    checkField(schema, view[key], place.at(key)),
  ]);
  findings.throwIfAny();
  return freeze(Object.fromEntries(fields.filter(([, value]) => value !== undefined)), true);
}
