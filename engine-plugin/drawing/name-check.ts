// A name with no graphic may be drawn by another crowd, and a graphic may be for a kind that is defined later. So only a
// near miss between the two counts as a mistake.
import { nearest } from '../../core/foundation/nearest.js';
import { warnOnce } from '../warnings.js';

/** @internal Warns of a misspelt key in one of a `CrowdActor`'s options. */
export class NameCheck {
  readonly #option: string;
  readonly #seen = new Set<string>();

  constructor(option: string) {
    this.#option = option;
  }

  /** @param names Those that the combat has now. Each is checked once. */
  check(graphics: ReadonlyMap<string, unknown>, names: Iterable<string>): void {
    const seen = this.#seen;
    const added = [...names].filter((name) => !seen.has(name) && seen.add(name));
    for (const name of added) {
      if (graphics.has(name)) continue;
      const unused = [...graphics.keys()].filter((key) => !seen.has(key));
      const key = nearest(name, unused);
      if (key) warnOnce(`the CrowdActor's ${this.#option} has a graphic for "${key}". Did you mean "${name}"?`);
    }
  }
}
