import { describe, expect, it } from 'vitest';
import { EventBus, recordTelemetry } from '../../../core/foundation/index.js';

function listening() {
  const heard = [];
  const errors = [];
  const bus = new EventBus({ onListenerError: (error, event) => errors.push([event, error.message]) });
  const say = (word) => () => heard.push(word);
  const restart = (seed = 1) => bus.publish('run_restarted', { seed });
  return { bus, heard, errors, say, restart };
}

const fail = () => {
  throw new Error('broken');
};

describe('the event bus', () => {
  it('calls A B C B C when A listens once and an unknown listener is removed', () => {
    const { bus, heard, say, restart } = listening();
    bus.once('run_restarted', say('A')).on('run_restarted', say('B')).on('run_restarted', say('C'));
    bus.off('run_restarted', say('unknown'));
    restart();
    restart();
    expect(heard.join(' ')).toBe('A B C B C');
  });

  it('gives a held event to a listener that comes before its turn, as onAny gets it but for the name', () => {
    const { bus, heard, restart } = listening();
    bus.onAny((event) => heard.push(JSON.stringify(event)));
    bus.hold(() => {
      restart();
      bus.on('run_restarted', (payload) => heard.push(JSON.stringify(payload)));
      restart();
    });
    const fields = '"timestamp":0,"tick":0,"runId":"","stageId":null,"seed":1';
    const both = [`{${fields}}`, `{"event":"run_restarted",${fields}}`];
    expect(heard).toEqual([...both, ...both]);
  });

  it('skips nobody when a listener removes itself, and keeps a new one for the next event', () => {
    const { bus, heard, say, restart } = listening();
    const leave = () => bus.off('run_restarted', leave).on('run_restarted', say('new'));
    bus.on('run_restarted', leave).on('run_restarted', say('old'));
    restart();
    restart();
    expect(heard).toEqual(['old', 'old', 'new']);
  });

  it('reports a listener that throws, and goes on to the others', () => {
    const { bus, heard, errors, say, restart } = listening();
    bus.on('run_restarted', fail).on('run_restarted', say('after'));
    restart();
    expect([heard, errors]).toEqual([['after'], [['run_restarted', 'broken']]]);
  });

  it('holds events back until the work is over, stamped with the time they happened', () => {
    const { bus, heard, restart } = listening();
    bus.on('run_restarted', ({ tick }) => heard.push(tick));
    bus.hold(() => {
      restart();
      bus.now.tick = 1;
      bus.hold(restart);
      heard.push('work');
    });
    expect(heard).toEqual(['work', 0, 1]);
  });

  it('drops the events of silent work, and speaks again even if the work throws', () => {
    const { bus, heard, restart } = listening();
    bus.on('run_restarted', ({ seed }) => heard.push(seed));
    bus.silently(() => restart(1));
    expect(() => bus.silently(fail)).toThrow('broken');
    restart(2);
    expect(heard).toEqual([2]);
  });

  it('writes a line of JSON for each event, in simulated time, until telemetry is stopped', () => {
    const { bus, heard, restart } = listening();
    Object.assign(bus.now, { tick: 90, runId: 'run', stageId: 'two\nlines' });
    const stop = recordTelemetry(bus, (line) => heard.push(line));
    restart(7);
    stop();
    restart(8);
    expect(heard).toEqual([
      '{"event":"run_restarted","timestamp":1500,"tick":90,"runId":"run","stageId":"two\\nlines","seed":7}\n',
    ]);
  });
});
