// A move file that a pack includes. Each move becomes an attack with its name for an id. Whatever does not fit is passed
// on as it is, so that the pack's own checks report it.
import { impactSchema } from '../actors/schemas/attack.js';
import { MOVE_FORMAT, MOVE_VERSION } from '../foundation/move-format.js';
import { Geometry } from '../physics/geometry.js';
import { shapeSchema } from '../physics/shape-schema.js';
import { found } from './check-value.js';
import type { Place } from './place.js';
import { type Fields, isFields } from './schema-walk.js';

export const isMoveFile = (fields: Fields) => fields.format === MOVE_FORMAT;

const defined = (fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

const summonOf = (summon: unknown) => {
  if (!isFields(summon)) return summon;
  const { kind: enemy, ...rest } = summon;
  return { enemy, limit: 100, ...rest };
};

/** A move defines its projectile inline. In a pack that is a separate definition, which gets the move's id. */
function definitionsOf(id: string, move: unknown): { attack: unknown; projectile?: Fields } {
  if (!isFields(move)) return { attack: move };
  const { shape, offset, rotation, projectile, summons, contactMargin: _margin, action: _action, ...rest } = move;
  const common = {
    id,
    stopsAtWalls: projectile !== undefined,
    ...rest,
    summons: Array.isArray(summons) ? summons.map(summonOf) : summons,
  };
  if (!isFields(projectile)) {
    const boxes = shape === undefined ? rest.boxes : [defined({ shape, offset, rotation })];
    return { attack: defined({ ...common, boxes, projectile }) };
  }
  const { count, spread, ...flight } = projectile;
  const outline = shapeSchema.safeParse(shape).data;
  const impact = Object.fromEntries(Object.keys(impactSchema.shape).map((field) => [field, rest[field]]));
  return {
    attack: defined({ ...common, projectiles: [defined({ projectile: id, count, spread, offset })] }),
    projectile: defined({
      ...impact,
      ...flight,
      id,
      radius: outline ? new Geometry(outline).radius : 1,
      box: defined({ shape, rotation }),
      upright: rest.upright ?? rest.frames !== undefined,
      stopsAtWalls: common.stopsAtWalls,
      maxHits: rest.maxHits ?? (flight.chains ? undefined : 1),
      repeatTicks: rest.repeatTicks,
    }),
  };
}

/** Converts a move file to the `attacks` and `projectiles` of a pack. */
export function partOfMoves({ version, attacks }: Fields, place: Place): Fields {
  if (typeof version === 'number' && version > MOVE_VERSION) {
    const message = `Expected ${MOVE_VERSION}${found(version)}: the move file is from a newer release of Scabbard`;
    throw place.at('version').error('NEWER_FORMAT', message);
  }
  if (version !== MOVE_VERSION) place.at('version').report(`Expected ${MOVE_VERSION}${found(version)}`);
  if (isFields(attacks)) return listsOfMoves(attacks);
  place.at('attacks').report(`Expected an object${found(attacks)}`);
  return {};
}

export function listsOfMoves(attacks: Fields): Fields {
  const moves = Object.entries(attacks).map(([id, move]) => definitionsOf(id, move));
  return {
    attacks: moves.map(({ attack }) => attack),
    projectiles: moves.flatMap(({ projectile }) => projectile ?? []),
  };
}
