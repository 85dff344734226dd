// What a record was made with, and how that differs from what is here now.
import * as z from 'zod';
import { ENGINE_VERSION } from '../content/engine-version.js';
import { PACK_LIMITS } from '../content/limits.js';
import type { PackIdentity, Registry } from '../content/registry.js';
import { RULES_VERSION } from '../foundation/rules-version.js';

export const shortText = z.string().max(64);

export const provenanceFields = {
  engineVersion: shortText,
  rulesVersion: z.int().min(1),
  packs: z.array(z.strictObject({ id: shortText, version: shortText, hash: shortText })).max(PACK_LIMITS.packs),
};

export interface Provenance {
  readonly engineVersion: string;
  readonly rulesVersion: number;
  readonly packs: readonly PackIdentity[];
}

/** One difference between the rules, packs or code of a save or replay and those of the run. */
export interface Difference {
  readonly kind: 'rules' | 'pack' | 'behaviour' | 'player_state';
  /** Of the pack, behaviour or player state. */
  readonly id?: string;
  readonly message: string;
}

export function provenanceOf({ packs }: Registry, rulesVersion = RULES_VERSION) {
  return { engineVersion: ENGINE_VERSION, rulesVersion, packs: packs.map((pack) => ({ ...pack })) };
}

function packChange(then: PackIdentity | undefined, now: PackIdentity | undefined): string | undefined {
  if (!now) return `${then!.version} is not loaded`;
  if (!then) return `${now.version} has been added`;
  if (then.hash === now.hash) return undefined;
  return then.version === now.version
    ? `has other content, though it is still ${now.version}`
    : `was ${then.version} and is now ${now.version}`;
}

function packDifferences(then: readonly PackIdentity[], now: readonly PackIdentity[]): Difference[] {
  const ids = new Set([...then, ...now].map(({ id }) => id));
  const changed = [...ids].flatMap((id): Difference[] => {
    const change = packChange(
      then.find((pack) => pack.id === id),
      now.find((pack) => pack.id === id),
    );
    return change ? [{ kind: 'pack', id, message: `The pack "${id}" ${change}.` }] : [];
  });
  if (changed.length > 0 || now.every(({ id }, i) => id === then[i]?.id)) return changed;
  return [{ kind: 'pack', message: 'The packs load in another order.' }];
}

/** Older rules are no difference, since they can be played. Nor is a new version number on the same content. */
export function differencesFrom(recorded: Provenance, registry: Registry): Difference[] {
  const packs = packDifferences(recorded.packs, registry.packs);
  if (recorded.rulesVersion <= RULES_VERSION) return packs;
  const then = `version ${recorded.rulesVersion} (Scabbard ${recorded.engineVersion})`;
  const message = `The rules were ${then} and are now version ${RULES_VERSION} (Scabbard ${ENGINE_VERSION}).`;
  return [{ kind: 'rules', message }, ...packs];
}
