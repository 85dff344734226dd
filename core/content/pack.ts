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

/** Whatever `packs` accepts: a `Pack`, whose attacks may also have only `frames`, and whose statuses may be `permanent`. */
export type AcceptedPack = AsImported<z.input<typeof packSchema>> & {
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

type Item<List extends 'attacks' | 'statuses'> = NonNullable<AcceptedPack[List]>[number];

/**
 * Content as it is written, not yet checked: an object, an imported JSON file, or what `parsePack` returns. For code
 * that reads one, its type always has `activeTicks` and `durationTicks`. A pack that leaves those out needs no annotation.
 */
export type Pack = Omit<AcceptedPack, 'attacks' | 'statuses'> & {
  readonly attacks?: readonly (Item<'attacks'> & { readonly activeTicks: number })[] | undefined;
  readonly statuses?: readonly (Item<'statuses'> & { readonly durationTicks: number })[] | undefined;
};

/** Options as a call accepts them. */
export type AcceptingPacks<Options> = {
  [Key in keyof Options]: Key extends 'packs' ? readonly AcceptedPack[] : Options[Key];
};
