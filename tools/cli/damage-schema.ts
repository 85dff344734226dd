import * as z from 'zod';
import type { DamageContext } from '../../core/foundation/damage.js';

const modifiers = z.array(z.number()).max(1000);

/** For contexts that come from files. `CombatResolver.resolve` has faster checks of its own. */
export const damageContextSchema = z
  .strictObject({
    baseDamage: z.number().min(0),
    skillMultiplier: z.number().min(0),
    additiveModifiers: modifiers,
    moreModifiers: modifiers,
    conditionalModifiers: modifiers,
    critAllowed: z.boolean(),
    forceCrit: z.boolean(),
    critRoll: z.number(),
    critRate: z.number(),
    critDamage: z.number().min(0),
    targetArmour: z.number(),
    armourPenetration: z.number(),
    vulnerability: z.number().min(0),
    targetCurrentHp: z.number(),
    sourceId: z.string(),
    targetId: z.string(),
    tags: z.array(z.string()),
    metadata: z.record(z.string(), z.unknown()),
  })
  .partial()
  .required({ baseDamage: true }) satisfies z.ZodType<DamageContext>;
