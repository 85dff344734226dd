// Drives a stock Firefox over WebDriver BiDi. Playwright needs commands that the ESR does not have.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { findProgram } from './browser.js';

/** With no name look-ups, Firefox's background services reach nothing. The pages are at an address. */
const OFFLINE = { 'network.proxy.type': 0, 'network.dns.disabled': true, 'network.trr.mode': 5 };

/** Resolves to the address at which it listens. It ends with the test. */
function launch() {
  const home = mkdtempSync(join(tmpdir(), 'scabbard-firefox-'));
  const prefs = Object.entries(OFFLINE).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(home, 'user.js'), prefs.join(''));
  const args = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  const options = { stdio: ['ignore', 'ignore', 'pipe'], env: { ...process.env, HOME: home } };
  const firefox = spawn(findProgram('FIREFOX', 'firefox-esr', 'firefox'), args, options);
  const exit = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await exit;
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  return new Promise((resolve, reject) => {
    let log = '';
    firefox.stderr.on('data', (text) => {
      const [, address] = /BiDi listening on (\S+)\s/.exec((log += text)) ?? [];
      if (address) resolve(address);
    });
    void exit.then(([code]) => reject(new Error(`Firefox ended with status ${code}. ${log}`)));
  });
}

/** @param prepare A script that runs before the page's own. */
export async function openInFirefox(url, prepare = '') {
  const socket = new WebSocket(new URL('/session', await launch()));
  await once(socket, 'open');
  const replies = new EventEmitter();
  const errors = [];
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.params?.level === 'error') errors.push(message.params.text);
    replies.emit(String(message.id), message);
  });
  let lastId = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ error, message, result }] = await once(replies, String(lastId));
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  await send('script.addPreloadScript', { functionDeclaration: `() => { ${prepare} }` });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 800, height: 450 } });
  await send('browsingContext.navigate', { context, url, wait: 'none' });

  const act = (type, ...actions) => send('input.performActions', { context, actions: [{ type, id: type, actions }] });
  return {
    /** Its console errors and uncaught exceptions. */
    errors,
    /** Runs a function in the page. The argument and the result are JSON. */
    async evaluate(read, argument) {
      const expression = `JSON.stringify((${read})(${JSON.stringify(argument)}) ?? null)`;
      const { result, exceptionDetails } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    hold: (value) => act('key', { type: 'keyDown', value }),
    press: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    click({ x, y }, { button = 0, count = 1 } = {}) {
      const clicks = Array(count).fill([
        { type: 'pointerDown', button },
        { type: 'pointerUp', button },
      ]);
      return act('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...clicks.flat());
    },
  };
}
