// The code under test: this checkout's, or the build of an earlier release that `--release` points at.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as core from 'excalibur-scabbard/core';
import * as packs from 'excalibur-scabbard/packs';

export interface Build {
  readonly core: typeof core;
  readonly packs: typeof packs;
  /** For bundling it into a page. This checkout has none. */
  readonly dist?: string;
}

export const THIS_BUILD: Build = { core, packs };

/** @param folder A package that has been built or installed, with its dependencies. */
export async function loadRelease(folder: string): Promise<Build> {
  const [coreFile, packsFile] = ['core', 'data'].map((name) => resolve(folder, 'dist', name, 'index.js'));
  if (!existsSync(coreFile!)) throw new Error(`There is no ${coreFile}. Run "npm ci" in ${folder} to build it.`);
  const [core, packs] = await Promise.all([coreFile!, packsFile!].map((file) => import(pathToFileURL(file).href)));
  return { core, packs, dist: resolve(folder, 'dist') };
}
