// Builds the site once, as it is built for players, for every test that opens one of its pages.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npm } from '../../support/npm.js';

let folder;

export function setup(project) {
  folder = mkdtempSync(join(tmpdir(), 'scabbard-site-'));
  npm(['run', 'build:site', '--', '--outDir', folder]);
  project.provide('site', folder);
}

export function teardown() {
  if (folder) rmSync(folder, { recursive: true });
}
