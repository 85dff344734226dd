// @vitest-environment happy-dom
import { options } from 'preact';
import { act } from 'preact/test-utils';
import { expect, onTestFinished, test } from 'vitest';
import { mountUi } from '../../../game/ui/ui.js';
import { openTallow } from '../support.js';

const blank = () => ({ url: '', width: 1, height: 1, frames: 1 });

async function mounted() {
  localStorage.clear();
  const game = await openTallow();
  const root = document.body.appendChild(document.createElement('div'));
  const pictures = new Proxy({}, { get: () => blank });
  await act(() => mountUi(root, { model: game.model, actions: game.actions, pictures, now: () => 0 }));
  await act(() => game.begin());
  await act(() => game.frames(120));
  return { ...game, root };
}

test('a frame draws again only the parts of the HUD whose facts changed', async () => {
  const { run, frames } = await mounted();
  const drawn = [];
  const { diffed } = options;
  onTestFinished(() => void (options.diffed = diffed));
  options.diffed = ({ type }) => typeof type === 'function' && drawn.push(type.name);
  await act(() => frames(30));
  expect(drawn).toEqual([]);
  run.debugDamage(5);
  await act(() => frames());
  expect(drawn).toContain('Health');
  expect(drawn.filter((name) => ['Hud', 'Vitals', 'Stamina', 'ActionBar'].includes(name))).toEqual([]);
});

test('the HUD tells of health that is melted for good, and of an action that is lost', async () => {
  const { run, frames, root } = await mounted();
  for (const id of ['thin', 'grave']) run.debugApplySacrifice(id);
  await act(() => frames());
  expect(root.querySelector('[aria-label=Health]').getAttribute('aria-valuetext')).toContain('of 80, 20 melted away');
  expect(root.querySelector('.action.lock').textContent).toContain('Heal lost');
});
