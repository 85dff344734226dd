import { ScabbardError } from 'excalibur-scabbard/core';
import { answerQuery, parseProtocolInteger } from 'excalibur-scabbard/node';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';

async function outputOf(work) {
  let [stdout, stderr] = ['', ''];
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((stdout += String(text))));
  const log = vi.spyOn(console, 'error').mockImplementation((error) => (stderr += error));
  await answerQuery('test', work);
  const status = process.exitCode;
  process.exitCode = undefined;
  write.mockRestore();
  log.mockRestore();
  return { stdout, stderr, status };
}

describe('answerQuery', () => {
  it('prints one line, with a bigint as its digits and an envelope that no field can replace', async () => {
    const output = await outputOf(async () => ({
      rank: 10n ** 30n + 1n,
      ok: false,
      gone: undefined,
      at: [new Date(0)],
    }));
    const stdout = '{"ok":true,"op":"test","rank":1000000000000000000000000000001,"at":["1970-01-01T00:00:00.000Z"]}\n';
    expect(output).toEqual({ stdout, stderr: '', status: 0 });
  });

  it('writes any other JSON as JSON.stringify does', async () => {
    const agrees = fc.asyncProperty(fc.jsonValue(), async (value) => {
      expect((await outputOf(() => ({ value }))).stdout).toBe(`${JSON.stringify({ ok: true, op: 'test', value })}\n`);
    });
    await fc.assert(agrees, { seed: 1 });
  });

  it("passes on a ScabbardError's code and problems", async () => {
    const problems = [{ path: 'enemies[0]', message: 'Expected an object' }];
    const { stdout, status } = await outputOf(() =>
      Promise.reject(new ScabbardError('INVALID_PACK', 'Bad.', { problems })),
    );
    expect(JSON.parse(stdout)).toEqual({ ok: false, op: 'test', error: 'Bad.', code: 'INVALID_PACK', problems });
    expect(status).toBe(1);
  });

  it('turns any other error into one object too, with the details on stderr', async () => {
    const { stdout, stderr, status } = await outputOf(() => BigInt('x'));
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, code: 'INTERNAL' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('SyntaxError')]);
  });
});

describe('parseProtocolInteger', () => {
  it('reads digits of any length', () => {
    expect(['0', '007', '9'.repeat(30)].map((text) => parseProtocolInteger(text, 'R'))).toEqual([
      0n,
      7n,
      10n ** 30n - 1n,
    ]);
  });

  it.each(['', '-1', '+1', ' 1', '1\n', '1.0', '1e3', '0x10', '1_000', '٣'])('refuses %j', (text) => {
    expect(() => parseProtocolInteger(text, 'R')).toThrow('R must be a whole number in plain digits');
  });
});
