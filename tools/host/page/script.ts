// The page's whole script. It knows no rule and builds no markup: it posts what a button holds, and when the host's
// state changes it fetches the page again and swaps the parts that differ.
export const SCRIPT = `
const say = (text) => (document.getElementById('said').textContent = text);
let journal;
let refreshing = Promise.resolve();
let nextRefresh;
let lastTurn = Promise.resolve();
let lastClicked;

async function fetchPage() {
  nextRefresh = undefined;
  const text = await fetch('/').then((reply) => reply.text(), () => '');
  const focused = document.activeElement.id;
  for (const part of new DOMParser().parseFromString(text, 'text/html').querySelectorAll('[data-live]')) {
    const shown = document.getElementById(part.id);
    if (!shown.isEqualNode(part)) shown.replaceWith(part);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// Calls share the fetch that has not begun yet, and fetches are 100 ms apart.
function refresh() {
  if (nextRefresh) return nextRefresh;
  nextRefresh = refreshing.then(fetchPage);
  refreshing = nextRefresh.then(() => new Promise((resolve) => setTimeout(resolve, 100)));
  return nextRefresh;
}

async function propose(op, fields) {
  try {
    const body = JSON.stringify({ epoch: journal.epoch + 1, parent: journal.head, ...fields });
    const answer = await (await fetch('/api/' + op, { method: 'POST', body })).json();
    if (answer.ok) journal = answer;
    say(answer.ok ? answer.calculation.verdict : answer.error);
  } catch {
    say('The host cannot be reached.');
  }
}

// A press waits for the one before it to be answered and shown, and is dropped if its button has gone by then.
function inTurn({ id }, op, fields) {
  lastTurn = lastTurn.then(() => document.getElementById(id) && propose(op, fields).then(refresh));
}

document.addEventListener('click', (event) => {
  const button = event.target.closest('button');
  const { action, warning } = button?.dataset ?? {};
  // Only time can be made to pass by clicking on. Any other second click was meant for the page as it was.
  if (event.detail > 1 && !(button?.id === lastClicked && lastClicked?.startsWith('step'))) return button && event.preventDefault();
  lastClicked = button?.id;
  if (action && (!warning || confirm(warning))) inTurn(button, 'action', { action: JSON.parse(action) });
});

document.addEventListener('submit', (event) => {
  event.preventDefault();
  const isOver = document.getElementById('stage').dataset.phase === 'result';
  if (!isOver && !confirm('Give up the run under way? It cannot be continued.')) return;
  const { seed, loadoutId, rankId } = Object.fromEntries(new FormData(event.target));
  inTurn(event.submitter, 'reset', { seed: seed ? Number(seed) : undefined, loadoutId, rankId });
});

const stream = new EventSource('/api/events');
stream.addEventListener('open', () => say('Connected.'));
stream.addEventListener('error', () => say('The host cannot be reached. Trying again.'));
stream.addEventListener('state', ({ data }) => {
  journal = JSON.parse(data);
  refresh();
});
// The wait for a bond point runs down with no event.
setInterval(refresh, 20000);
`;
