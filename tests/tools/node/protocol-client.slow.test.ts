import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProtocolClient } from 'excalibur-scabbard/node';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const running = (script, options?) =>
  new ProtocolClient({ command: process.execPath, args: ['-e', script], ...options });
const printing = (stdout, status = 0) =>
  running(`process.stdout.write(${JSON.stringify(stdout)}); process.exitCode = ${status}`);

function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'scabbard-protocol-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe('ProtocolClient', () => {
  it('passes each argument as it is, with no shell, in the given folder', async () => {
    const cwd = temporaryFolder();
    const echo =
      'const [, op, ...args] = process.argv; console.log(JSON.stringify({ ok: true, op, args, cwd: process.cwd() }))';
    const reply = await running(echo, { cwd }).query('echo', 'two words; $HOME', 'é', 7, 10n ** 30n);
    expect(reply).toEqual({ ok: true, op: 'echo', args: ['two words; $HOME', 'é', '7', `1${'0'.repeat(30)}`], cwd });
  });

  it('keeps large integers exact, and all else as JSON.parse would', async () => {
    const text =
      '{"ok":true,"op":"x","a":[9007199254740991,9007199254740993,-1.5,1e30,"99999999999999999999",null,{}]}\r\n';
    const { a } = await printing(text).query('x');
    expect(a).toEqual([9007199254740991, 9007199254740993n, -1.5, 1e30, '99999999999999999999', null, {}]);
  });

  it('returns a failure that the command reports properly', async () => {
    const failure = { ok: false, op: 'x', error: 'No such rank.', code: 'UNKNOWN_ID' };
    expect(await printing(JSON.stringify(failure), 2).query('x')).toEqual(failure);
  });

  it.each([
    ['nothing', '', 0, 'not one JSON object'],
    ['a banner before the object', '> duel\n{"ok":true,"op":"x"}', 0, 'not one JSON object'],
    ['two objects', '{"ok":true,"op":"x"}\n{"ok":true,"op":"x"}', 0, 'not one JSON object'],
    ['half an object', '{"ok":true,"op":"x"', 0, 'not one JSON object'],
    ['a comment', '{"ok":true,"op":"x"} // done', 0, 'not one JSON object'],
    ['endless nesting', '['.repeat(50_000), 0, 'not one JSON object'],
    ['null', 'null', 0, 'no object with "ok"'],
    ['an ok that is not a boolean', '{"ok":"true","op":"x"}', 0, 'no object with "ok"'],
    ['an ok that is only inherited', '{"__proto__":{"ok":true},"op":"x"}', 0, 'no object with "ok"'],
    ['success with a failing status', '{"ok":true,"op":"x"}', 3, 'status 3 and said "ok": true'],
    ['failure with status 0', '{"ok":false,"op":"x","error":"e","code":"C"}', 0, 'status 0 and said "ok": false'],
    ['failure without a reason', '{"ok":false,"op":"x"}', 1, 'no "error" and "code"'],
  ])('does not trust %s', async (_what, stdout, status, message) => {
    await expect(printing(stdout, status).query('x')).rejects.toMatchObject({
      code: 'INVALID_REPLY',
      message: expect.stringContaining(message),
    });
  });

  it('is neither swayed nor blocked by stderr, and leaves no command waiting for input', async () => {
    const script = `fs.readFileSync(0); fs.writeSync(2, '{"ok":false}'.repeat(1e5)); console.log('{"ok":true,"op":"x"}')`;
    expect(await running(script, { maxReplyBytes: 100 }).query('x')).toEqual({ ok: true, op: 'x' });
  });

  it('does not trust a good reply from a command that is then killed', async () => {
    const client = running(`fs.writeSync(1, '{"ok":true,"op":"x"}'); process.kill(process.pid, 'SIGKILL')`);
    await expect(client.query('x')).rejects.toMatchObject({ code: 'COMMAND_FAILED' });
  });

  it('gives up on a command that hangs', async () => {
    const client = running('setInterval(() => {}, 1000)', { timeoutMs: 50 });
    await expect(client.query('x')).rejects.toMatchObject({ code: 'TIMED_OUT' });
  });

  it('ends a command that prints too much, even one that ignores the request to stop', async () => {
    const cwd = temporaryFolder();
    const script = `process.on('SIGTERM', () => {}); process.stdout.on('error', () => {});
      fs.writeFileSync('pid', String(process.pid)); setInterval(() => process.stdout.write('x'.repeat(600)), 5)`;
    await expect(running(script, { cwd, maxReplyBytes: 1000 }).query('x')).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 20_000);
  });

  it('says so when the command cannot start', async () => {
    const missing = new ProtocolClient({ command: join(temporaryFolder(), 'missing') });
    const failure = { code: 'COMMAND_FAILED', message: expect.stringContaining('could not start') };
    await expect(missing.query('ping')).rejects.toMatchObject(failure);
    await expect(running('').query('a\0b')).rejects.toMatchObject(failure);
  });

  it('refuses limits that make no sense', () => {
    expect(() => running('', { timeoutMs: 0 })).toThrow('timeoutMs must be');
    expect(() => running('', { maxReplyBytes: Number.NaN })).toThrow('maxReplyBytes must be');
  });
});
