// The published types are a promise. After a change that is meant, `npm run pin-types` rewrites the report.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, it } from 'vitest';
import { compileAsOutsider, ENTRY_POINTS, scratchFolder } from './support/outsider.js';

function reportOf(main, folder) {
  const compilerOptions = {
    target: 'es2023',
    module: 'esnext',
    moduleResolution: 'bundler',
    strict: true,
    skipLibCheck: true,
  };
  const folders = { reportFolder: folder, reportTempFolder: folder };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: main,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [main] } },
      apiReport: { enabled: true, includeForgottenExports: true, reportFileName: 'types', ...folders },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  const [, declarations] = /```ts\n(.*)```/s.exec(readFileSync(join(folder, 'types.api.md'), 'utf8'));
  return declarations.replace(/^ *\/\/.*\n/gm, '').trim();
}

it('the published types are as public-types.txt reports them', async () => {
  const namespaces = ENTRY_POINTS.map(({ name, types }) => {
    const namespace = name.replace(/\W/g, '_');
    return `import * as ${namespace} from '../${types.replace('.d.ts', '.js')}';\nexport { ${namespace} };\n`;
  });
  const folder = scratchFolder({ 'all.d.ts': namespaces.join('') });
  await expect(`${reportOf(join(folder, 'all.d.ts'), folder)}\n`).toMatchFileSnapshot('public-types.txt');
});

it('Tallow and the examples need nothing that the published types leave out', () => {
  expect(compileAsOutsider(scratchFolder(), ['../game', '../examples'])).toEqual({ stdout: '', status: 0 });
});

it('a use of an internal member is caught', () => {
  const code = "import { EventBus } from 'excalibur-scabbard/core';\nnew EventBus().dropHeld();\n";
  expect(compileAsOutsider(scratchFolder({ 'pry.ts': code })).stdout).toContain("'dropHeld' does not exist");
});
