// @vitest-environment happy-dom
import { options } from 'preact';
import { act } from 'preact/test-utils';
import { expect, test } from 'vitest';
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
  const cards = [...run.registry.sacrifices.values()].filter((card) => card.prerequisiteMinSacrifices === 0);
  run.debugApplySacrifice(cards.find((card) => card.costMaxHpMultiplier < 0.95));
  while (run.state.sacrificeHistory.length < 6) run.debugApplySacrifice();
  run.debugApplySacrifice(
    [...run.registry.sacrifices.values()].find((card) => card.costStructuralLocks.includes('no_heal')),
  );
  await act(() => frames());
  const max = Math.round(run.state.maxHp);
  expect(root.querySelector('[aria-label=Health]').getAttribute('aria-valuetext')).toContain(
    `of ${max}, ${100 - max} melted away`,
  );
  expect(root.querySelector('.action.lock').textContent).toContain('Heal lost');
});
