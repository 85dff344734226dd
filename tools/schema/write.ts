// Part of `npm run build`: writes the file that the package exports as `excalibur-scabbard/schema.json`.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeWholeFile } from '../node/whole-file.js';
import { packJsonSchema } from './json-schema.js';

const dist = new URL('../../dist/', import.meta.url);
mkdirSync(dist, { recursive: true });
writeWholeFile(fileURLToPath(new URL('schema.json', dist)), `${JSON.stringify(packJsonSchema(), null, 2)}\n`);
