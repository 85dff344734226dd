// A pack from the command line, before anything has checked it. Nothing here may assume that it is well formed.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isMoveFile, listsOfMoves } from '../../core/content/move-part.js';
import type { Pack } from '../../core/content/pack.js';
import type { ContentKind } from '../../core/content/pack-schema.js';
import { type Fields, isFields } from '../../core/content/schema-walk.js';

export interface GivenPack {
  readonly pack: Pack;
  /** What its files and assets are relative to. */
  readonly folder: string;
}

export function folderOf(location: string): string {
  try {
    return statSync(location).isDirectory() ? location : dirname(location);
  } catch {
    return dirname(location);
  }
}

export function packId({ manifest }: Pack): string | undefined {
  return typeof manifest?.id === 'string' ? manifest.id : undefined;
}

export function dependenciesOf({ manifest }: Pack): unknown[] {
  const dependencies = manifest?.dependencies;
  return Array.isArray(dependencies) ? dependencies : Object.keys(dependencies ?? {});
}

export function partsOf(pack: Pack): [file: string, fields: Fields][] {
  const included = Object.entries<Fields>(pack.source?.included ?? {}).map(([file, fields]): [string, Fields] => [
    file,
    isMoveFile(fields) && isFields(fields.attacks) ? listsOfMoves(fields.attacks) : fields,
  ]);
  return [[pack.source?.file ?? '', pack], ...included];
}

export function definitionsOf(pack: Pack, kind: ContentKind): { file: string; path: string; written: Fields }[] {
  return partsOf(pack).flatMap(([file, { [kind]: list }]) =>
    (Array.isArray(list) ? list : []).flatMap((written, i) =>
      isFields(written) ? { file, path: `${kind}[${i}]`, written } : [],
    ),
  );
}
