// A request is only ever compared with the paths that packs declare. No part of it reaches the file system.
import { readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Asset } from '../../core/content/registry.js';
import { describeValue, ScabbardError } from '../../core/foundation/errors.js';
import { storedName } from '../node/find-file.js';

export function urlOfAsset({ pack, path }: Asset): string {
  return `/api/assets/${pack}/${path.split('/').map(encodeURIComponent).join('/')}`;
}

export async function readAsset(
  declared: readonly Asset[],
  folders: ReadonlyMap<string, string>,
  wanted: { readonly pack: string; readonly path: string },
): Promise<Buffer> {
  const name = describeValue(`${wanted.pack}/${wanted.path}`);
  const asset = declared.find(({ pack, path }) => pack === wanted.pack && path === wanted.path);
  const folder = asset && folders.get(asset.pack);
  if (!asset || folder === undefined) throw new ScabbardError('NOT_FOUND', `No pack declares the asset ${name}.`);
  try {
    // Checked on every request, because the file may have become a link since the pack was read.
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, storedName(folder, asset.path)))]);
    if (!file.startsWith(join(root, sep))) throw new Error('It leads out of its folder.');
    return await readFile(file);
  } catch (cause) {
    throw new ScabbardError('NOT_FOUND', `The asset ${name} is no longer a file in its pack's folder.`, { cause });
  }
}
