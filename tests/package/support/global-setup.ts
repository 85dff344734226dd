// Builds, packs and installs the working tree, once. Tests read `dist/` side by side, so none may build it again.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npm, npmInstall, startProject } from '../../support/npm.js';

let folder;

export function setup(project) {
  folder = mkdtempSync(join(tmpdir(), 'scabbard-pack-'));
  npm(['pack', '--pack-destination', folder]);
  // The tarball lies in the project, so the path that npm notes holds in a copy too.
  const [name] = readdirSync(folder);
  startProject(folder);
  npmInstall(folder, [`./${name}`]);
  project.provide('tarball', join(folder, name));
  project.provide('projectWithTarball', folder);
}

export function teardown() {
  if (folder) rmSync(folder, { recursive: true });
}
