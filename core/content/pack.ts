import type * as z from 'zod';
import type { packPartSchema, packSchema } from './pack-schema.js';

/** A type as TypeScript infers it from a JSON file, where every string is only a `string`. */
type AsImported<T> = T extends string
  ? T | (string & {})
  : T extends boolean
    ? boolean
    : T extends readonly (infer Item)[]
      ? readonly AsImported<Item>[]
      : T extends object
        ? { readonly [Key in keyof T]: AsImported<T[Key]> | (string extends Key ? undefined : never) }
        : T;

/** Content as it is written, not yet checked: an object, an imported JSON file, or what `parsePack` returns. */
export type Pack = AsImported<z.input<typeof packSchema>> & {
  /** For a pack that came from files: the main one's name, and what each of `include` holds. Problems name them. */
  readonly source?: {
    readonly file: string;
    /** Declared asset paths that the reader looked for and did not find. */
    readonly missingAssets?: readonly string[];
    /** @internal For a missing asset, the path of a file with nearly its name. */
    readonly nearAssets?: Readonly<Record<string, string>>;
    readonly included?: Readonly<Record<string, AsImported<z.input<typeof packPartSchema>>>>;
  };
};
