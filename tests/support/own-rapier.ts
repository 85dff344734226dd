import { createRequire } from 'node:module';
import { onTestFinished, vi } from 'vitest';

const require = createRequire(import.meta.url);

/** A copy of Rapier that no other test has started or grown, and the WebAssembly memories that it goes on to make. */
export function ownRapier() {
  const path = require.resolve('@dimforge/rapier2d-compat');
  const rapier = require(path);
  Reflect.deleteProperty(require.cache, path);
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  onTestFinished(() => instantiate.mockRestore());
  const memories = async () => {
    const made = await Promise.all(instantiate.mock.results.map(({ value }) => value));
    return made
      .filter(({ instance }) => instance?.exports.rawshape_ball)
      .map(({ instance }) => instance.exports.memory);
  };
  return { rapier, memories };
}
