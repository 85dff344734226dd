// A bot plays Spar in a room, faster than real time and with no pictures. `window.report` says how the match ended.
import { Visit } from '../../../examples/spar/online/visit.js';
import { Bot } from '../../../examples/spar/rules/bot.js';
import { Match } from '../../../examples/spar/rules/match.js';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const match = await Match.create();
const visit = new Visit({
  url: new URLSearchParams(location.search).get('room'),
  match,
  restart() {},
  tickHidden() {},
});
while (!visit.online && !visit.closed) await sleep(20);
const { net, seat } = visit.online;
const bot = new Bot(match, seat, 3);

let rollbacks = 0;
net.on('rollback', () => rollbacks++);
net.on('confirmed', ({ result, hash }) => {
  if (result.some(({ type }) => type === 'victory')) window.report = { hash, rollbacks, inputs: net.confirmedInputs() };
});

while (!visit.online.ending && !visit.closed) {
  for (let i = 0; i < 3; i++) visit.tick(bot.decide());
  // On a busy machine the other browser can stall for seconds, which must not count as a timeout.
  await sleep(net.connections[1 - seat].status === 'connected' ? 12 : 1000);
}
window.report ??= { ending: visit.online.ending ?? visit.closed };
