// A client for a host that a test has started on loopback.
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

export function clientOf(port) {
  /** Unlike fetch, it sends the path and the headers exactly as given. A list of chunks is sent with no length. */
  const open = (path, { method = 'GET', headers = {}, body = '' } = {}) =>
    new Promise((resolve, reject) => {
      const outgoing = request({ host: '127.0.0.1', port, path, method, headers, agent: false }, resolve);
      outgoing.on('error', reject);
      if (Array.isArray(body)) for (const chunk of body) outgoing.write(chunk);
      outgoing.end(Array.isArray(body) ? undefined : body);
    });
  const send = async (path, options = {}) => {
    const response = await open(path, options);
    const text = (await buffer(response)).toString();
    const json = response.headers['content-type']?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, json };
  };
  const post = (op, body, headers = {}) => send(`/api/${op}`, { method: 'POST', headers, body: JSON.stringify(body) });
  const state = async () => (await send('/api/state')).json;
  const next = async () => {
    const { epoch, head } = await state();
    return { epoch: epoch + 1, parent: head };
  };
  const act = async (action) => (await post('action', { ...(await next()), action })).json;
  const reset = async (fields = {}) => (await post('reset', { ...(await next()), ...fields })).json;

  /** Plays on until `isDone`, by taking the first card and swinging at the first enemy. */
  async function playUntil(isDone) {
    let { run } = await state();
    while (!isDone(run)) {
      const [enemy] = run.enemies;
      const move = enemy && { x: enemy.x - run.player.x, y: enemy.y - run.player.y };
      const step = { type: 'step', ticks: 15, input: { move, pressed: ['attack'] } };
      const ruling = await act(run.offer[0] ? { type: 'confirm_sacrifice', cardId: run.offer[0].id } : step);
      if (ruling.verdict !== 'APPEND') throw new Error(JSON.stringify(ruling.calculation ?? ruling));
      run = ruling.state.run;
    }
    return run;
  }
  return { open, send, post, state, next, act, reset, playUntil };
}
