// Compiles the physics kernel into a module that git ignores. It does nothing while that module is up to date.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../core/physics/kernel/', import.meta.url));
const FLAGS =
  '-O3 --enable simd --runtime stub --uncheckedBehavior always --noAssert --disableWarning 112 --use abort='.split(' ');

export async function buildKernel(): Promise<void> {
  const sources = readdirSync(`${FOLDER}assembly`).map((name) => readFileSync(`${FOLDER}assembly/${name}`, 'utf8'));
  const digest = createHash('sha256')
    .update(JSON.stringify([FLAGS, sources]))
    .digest('hex');
  const heading = `// Built from assembly/ by \`npm run build:kernel\`. Source hash: ${digest}\n`;
  const target = `${FOLDER}binary.ts`;
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(heading)) return;

  const { main } = await import('assemblyscript/asc');
  const { error } = await main(['assembly/index.ts', '--baseDir', FOLDER, '--outFile', 'kernel', ...FLAGS], {
    stderr: process.stderr,
    // Hexadecimal, because gzip makes it smaller than it makes base64.
    writeFile: (_name, bytes) =>
      writeFileSync(target, `${heading}export const KERNEL_HEX: string = '${Buffer.from(bytes).toString('hex')}';\n`),
  });
  if (error) throw new Error('The physics kernel does not compile.', { cause: error });
}
