import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedWords } from '../../../core/foundation/seed-words.js';

function expectSha256(text) {
  const digest = createHash('sha256').update(text).digest();
  expect(seedWords(text)).toEqual([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
}

it("gives the first four words of SHA-256, at every length around a block's end", () => {
  for (let length = 0; length <= 200; length++) expectSha256('x'.repeat(length));
});

it('does so for any text, even with half of a surrogate pair', () => {
  expectSha256('\ud83d');
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 100 }), expectSha256));
});
