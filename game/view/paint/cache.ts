/** Makes each thing on first use, and keeps it. */
export class Cache<Key, Value> {
  readonly #made = new Map<Key, Value>();

  get(key: Key, make: () => Value): Value {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key)!;
  }

  has(key: Key): boolean {
    return this.#made.has(key);
  }
}
