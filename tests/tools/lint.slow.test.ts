// Runs the real linter, with the project's own configuration, over a small tree of deliberate mistakes.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';

const FORBIDDEN = [
  ['core/rules/upward.ts', "import '../run/arena.js';", 'layers'],
  ['core/rules/outward.ts', "export * from '../../data/index.js';", 'layers'],
  ['core/combat/heavy.ts', "import 'zod';", 'layers'],
  ['core/rules/engine.ts', "import 'excalibur';", 'layers'],
  ['core/rules/node.ts', "import 'node:fs';", 'layers'],
  ['core/actors/rapier.ts', "await import('@dimforge/rapier2d-compat');", 'layers'],
  ['engine-plugin/game.ts', "import '../game/main.js';", 'layers'],
  ['game/private.ts', "import '../core/run/arena.js';", 'layers'],
  ['tools/host/game.ts', "import '../../game/model/profile.js';", 'layers'],
  ['tools/cli/lounge.ts', "import '../../game/model/lounge.js';", 'layers'],
  ['game/view/writer.ts', "import '../controller/input.js';", 'layers'],
  ['examples/towers/model/picture.ts', "import '../view/board.js';", 'layers'],
  ['examples/towers/model/engine.ts', "import 'excalibur';", 'layers'],
  ['core/rules/random.ts', 'export const roll = () => Math.random();', 'portable'],
  ['core/rules/sine.ts', 'export const { sin } = Math;', 'portable'],
  ['core/rules/power.ts', 'export const cube = (x: number) => x ** 3;', 'portable'],
  ['core/rules/clock.ts', 'export const now = () => Date.now();', 'portable'],
  ['core/rules/dom.ts', 'export const page = () => document;', 'no-undef'],
  ['core/rules/counter.ts', 'let count = 0;\nexport const next = () => count++;', 'no-module-state'],
  ['core/rules/named.ts', "import { z } from 'zod';\nexport const name = z.string();", 'zod-namespace'],
  ['core/rules/loose.ts', 'export type Loose = any;', 'no-explicit-any'],
  ['core/rules/hen.ts', "import './egg.ts';\nexport const hen = 1;", 'no-cycle'],
];
const FILES = [
  ...FORBIDDEN,
  ['core/rules/egg.ts', "import './hen.ts';\nexport const egg = 1;"],
  ['core/run/allowed.ts', "import '../combat/health.js';\nexport const root = Math.sqrt(2);"],
];

let findings;
const rulesBrokenBy = (file) => findings.filter(({ filename }) => filename === file).map(({ code }) => code);

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'scabbard-lint-'));
  for (const path of ['.oxlintrc.json', 'tools/lint']) cpSync(path, join(root, path), { recursive: true });
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  for (const [file, source] of FILES) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), source);
  }
  const lint = spawnSync(process.execPath, [resolve('node_modules/oxlint/bin/oxlint'), '--format=json'], {
    cwd: root,
    encoding: 'utf8',
  });
  findings = JSON.parse(lint.stdout).diagnostics;
  return () => rmSync(root, { recursive: true });
}, 120_000);

it.each(FORBIDDEN)('catches %s', (file, _source, rule) => {
  expect(rulesBrokenBy(file)).toContainEqual(expect.stringContaining(rule));
});

it('lets a layer import one below it', () => {
  expect(rulesBrokenBy('core/run/allowed.ts')).toEqual([]);
});
