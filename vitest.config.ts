import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig, mergeConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import viteConfig from './vite.config.js';

/**
 * Vitest ends a worker when the next file needs another environment, and the new one must load and warm up all the code
 * again. So each project's files for Node run together, and then those that need a DOM.
 */
class ByEnvironment extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const sorted = await super.sort(files);
    const projects = sorted.map(({ project }) => project);
    const withDom = new Set(
      files.filter(({ moduleId }) => /@vitest-environment\s/.test(readFileSync(moduleId, 'utf8'))),
    );
    const rank = (file: TestSpecification) => 2 * projects.indexOf(file.project) + Number(withDom.has(file));
    return sorted.sort((a, b) => rank(a) - rank(b));
  }
}

const slowTests = 'tests/**/*.slow.test.ts';
const suitesWithSetup = ['browser', 'package'];

const inProcess = {
  exclude: suitesWithSetup.map((name) => `tests/${name}/**`),
  // No module holds state, so files can share what they import, which would otherwise be half of the time.
  isolate: false,
};

/** The long suites share one queue, after the unit tests. */
const long = {
  sequence: { groupOrder: 1 },
  testTimeout: 600_000,
  hookTimeout: 600_000,
};

const projects = [
  {
    ...inProcess,
    name: 'unit',
    include: ['tests/**/*.test.ts'],
    exclude: [...inProcess.exclude, slowTests],
    testTimeout: 120_000,
    // These tests are too short to repay V8 for inlining, or for growing its heap step by step.
    execArgv: ['--no-turbo-inlining', '--min-semi-space-size=16'],
    // Keeps compiled files between runs, by their content.
    experimental: { fsModuleCache: true },
  },
  { ...inProcess, ...long, name: 'slow', include: [slowTests] },
  ...suitesWithSetup.map((name) => ({
    ...long,
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: `tests/${name}/support/global-setup.ts`,
  })),
];

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      // A worker keeps more than one core busy, with its browser, its child processes or V8's compiler.
      maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
      sequence: { sequencer: ByEnvironment },
      projects: projects.map((test) => ({ extends: true, test })),
    },
  }),
);
