// The page's whole script. It knows no rule and builds no markup: it posts what a button holds, and when the host's
// state changes it fetches the page again and swaps the parts that differ.
export const SCRIPT = `
const say = (text) => (document.getElementById('said').textContent = text);
let journal;
let isStale = false;
let isFetching = false;

async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  while (isStale) {
    isStale = false;
    const text = await fetch('/').then((reply) => reply.text(), () => '');
    const focused = document.activeElement.id;
    for (const part of new DOMParser().parseFromString(text, 'text/html').querySelectorAll('[data-live]')) {
      const shown = document.getElementById(part.id);
      if (!shown.isEqualNode(part)) shown.replaceWith(part);
    }
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  isFetching = false;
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

document.addEventListener('click', ({ target }) => {
  const { action, warning } = target.closest('button')?.dataset ?? {};
  if (action && (!warning || confirm(warning))) propose('action', { action: JSON.parse(action) });
});

document.addEventListener('submit', (event) => {
  event.preventDefault();
  const { seed, loadoutId, rankId } = Object.fromEntries(new FormData(event.target));
  propose('reset', { seed: seed ? Number(seed) : undefined, loadoutId, rankId });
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
