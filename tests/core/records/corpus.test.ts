// The quick part of the released corpus. corpus.slow.test.ts plays its replays.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRegistry } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, test } from 'vitest';
import {
  commandsAfter,
  corpus,
  corpusPath,
  corpusText,
  folderWith,
  giveCommands,
  positionOf,
  resumeFrom,
  saveFile,
} from '../../support/corpus.js';

describe('what release 0.1.0 wrote', () => {
  test('is unchanged, byte for byte', () => {
    const sums = readdirSync(corpusPath(), { recursive: true })
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => statSync(corpusPath(name)).isFile() && name !== 'README.md' && name !== 'SHA256SUMS')
      .sort((a, b) => (a < b ? -1 : 1))
      .map(
        (name) =>
          `${createHash('sha256')
            .update(readFileSync(corpusPath(name)))
            .digest('hex')}  ${name}`,
      );
    expect(sums).toEqual(corpusText('SHA256SUMS').trimEnd().split('\n'));
  });

  // Released programs name these two packs, so new content belongs in a further pack.
  test('names packs whose content hashes are the same today', async () => {
    const { packs } = createRegistry([basePack, tallowPack, readPack(corpusPath('mod-pack'))]);
    expect(Object.fromEntries(packs.map(({ id, hash }) => [id, hash]))).toEqual({
      base: '24853857989d1110',
      tallow: '9313cbe82d6deb7c',
      hive: '017ee1e41ec6026b',
    });
  });

  test.for(corpus.saves)('the save $name goes on from its very tick, with no notices', async (entry) => {
    const { run, recorder, profile, notices } = await resumeFrom(folderWith(saveFile(entry), 'game.json'), entry);
    expect(notices).toEqual([]);
    expect(profile).toEqual({ wins: 3 });
    expect(positionOf(run)).toEqual({ tick: entry.tick, phase: entry.phase, hash: entry.hash });

    giveCommands(run, commandsAfter(entry));
    expect({ ...positionOf(run), head: recorder.replay().head }).toEqual(entry.after);
  });
});
