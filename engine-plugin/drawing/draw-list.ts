// What a crowd draws in one frame, with a column for each number. It is reused, so a frame allocates nothing for a sprite.

/** Two passes of a counting sort, of this many bits each, tell apart 4 million heights between the highest and the lowest. */
const BITS = 11;
const BUCKETS = 1 << BITS;

function doubled(column: Float64Array): Float64Array<ArrayBuffer> {
  const longer = new Float64Array(2 * column.length);
  longer.set(column);
  return longer;
}

/** @internal */
export class DrawList<Item> {
  count = 0;
  readonly items: (Item | undefined)[] = [];
  x = new Float64Array(64);
  y = new Float64Array(64);
  angle = new Float64Array(64);
  /** After `sort`, its first `count` entries are the indices from back to front. */
  order = new Int32Array(0);
  #halfSorted = new Int32Array(0);
  #keys = new Int32Array(0);
  readonly #starts = new Int32Array(BUCKETS + 1);

  clear(): void {
    this.items.fill(undefined, 0, this.count);
    this.count = 0;
  }

  add(item: Item, x: number, y: number, angle: number): void {
    const index = this.count++;
    if (index === this.x.length) [this.x, this.y, this.angle] = [doubled(this.x), doubled(this.y), doubled(this.angle)];
    this.items[index] = item;
    this.x[index] = x;
    this.y[index] = y;
    this.angle[index] = angle;
  }

  /** By y. Those of one height stay in the order added. */
  sort(): void {
    const { count, y } = this;
    if (this.order.length < count) {
      this.order = new Int32Array(y.length);
      this.#halfSorted = new Int32Array(y.length);
      this.#keys = new Int32Array(y.length);
    }
    let [top, bottom] = [Infinity, -Infinity];
    for (let i = 0; i < count; i++) {
      if (y[i]! < top) top = y[i]!;
      if (y[i]! > bottom) bottom = y[i]!;
    }
    const [keys, order, scale] = [this.#keys, this.order, (BUCKETS * BUCKETS - 1) / (bottom - top)];
    for (let i = 0; i < count; i++) {
      keys[i] = (y[i]! - top) * scale;
      order[i] = i;
    }
    this.#countingSort(order, this.#halfSorted, 0);
    this.#countingSort(this.#halfSorted, order, BITS);
  }

  #countingSort(from: Int32Array, to: Int32Array, shift: number): void {
    const [count, keys, starts] = [this.count, this.#keys, this.#starts.fill(0)];
    for (let i = 0; i < count; i++) starts[((keys[i]! >> shift) & (BUCKETS - 1)) + 1]!++;
    for (let bucket = 1; bucket < BUCKETS; bucket++) starts[bucket]! += starts[bucket - 1]!;
    for (let i = 0; i < count; i++) to[starts[(keys[from[i]!]! >> shift) & (BUCKETS - 1)]!++] = from[i]!;
  }
}
