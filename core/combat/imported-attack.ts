import type { AttackOptions, PackAttack } from './attack-options.js';
import type { FrameOptions } from './frames.js';
import type { UnitOptions } from './unit-kind.js';

type IsChoice<Value> = [Value] extends [string] ? (string extends Value ? false : true) : false;

type Imported<Value> = Value extends readonly (infer Item)[]
  ? readonly (Item extends string ? string : Imported<Item>)[]
  : Value extends object
    ? {
        readonly [Field in keyof Value as IsChoice<NonNullable<Value[Field]>> extends true ? never : Field]: Imported<
          Value[Field]
        >;
      }
    : Value;

/**
 * An attack in an imported move file, where TypeScript takes `"box"` for any `string`. Such fields are left out of this
 * type, and are checked at run time. In an attack that is written in place, a misspelt one still fails to compile.
 */
export type ImportedAttack = Imported<AttackOptions & { readonly frames: readonly FrameOptions[] }>;

/** A kind whose attacks come from an imported move file. */
export interface ImportedUnitOptions extends Omit<UnitOptions, 'attacks'> {
  readonly attacks: Readonly<Record<string, AttackOptions | PackAttack | ImportedAttack>>;
}
