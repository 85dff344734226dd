// The passes over every body run in WebAssembly, with SIMD. Their source is in assembly/.
//
// Chromium refuses a page's 125th WebAssembly memory, so all worlds share one instance. That is the one piece of module
// state in core/. It holds only scratch: a step copies its columns in and out, and no result depends on what was there.
import { hexToBytes } from '@noble/hashes/utils.js';
import { messageOf, ScabbardError } from '../../foundation/errors.js';
import { KERNEL_HEX } from './binary.js';

type NumberArray =
  'x' | 'y' | 'nextX' | 'nextY' | 'vx' | 'vy' | 'fromX' | 'fromY' | 'radius' | 'inverseMass' | 'reach' | 'circles';
type IntegerArray = 'flags' | 'groups' | 'isNearWall' | 'listed' | 'found' | 'crowdSlots' | 'schedule';

/** Each is described where it is written. A boolean goes in as 0 or 1. */
interface Passes {
  resize(bodies: number): void;
  integrate(seconds: number, limit: number): void;
  listFastOrAngular(thinnest: number): number;
  listUnclear(radii: number): number;
  pairCrowd(mostPairs: number): number;
  schedulePairs(pairs: number): void;
  relaxRoundPairs(start: number, pairs: number): number;
  scatterCrowd(limit: number): void;
  sweepReach(): void;
  indexHurtboxes(isPlayer: boolean): void;
  findAlong(
    isPlayer: boolean,
    centreX: number,
    centreY: number,
    halfWidth: number,
    halfHeight: number,
    dx: number,
    dy: number,
    pathRadius: number,
  ): number;
  tested(): number;
  listReaching(isPlayer: boolean): number;
}

type Exports = Passes &
  Record<NumberArray | IntegerArray | 'moves', { readonly value: number }> & { readonly memory: WebAssembly.Memory };

/** Up to so many values, a loop is quicker than making a view of them. */
const FEW = 48;

function copy<Column extends Float64Array | Int32Array>(from: Column, to: Column, count: number): void {
  if (count > FEW) to.set(from.subarray(0, count));
  else for (let i = 0; i < count; i++) to[i] = from[i]!;
}

export class Kernel {
  readonly passes: Passes;
  /** How many times each side's grid has been built, so that a world can tell whether the grid is still its own. */
  readonly builds = { player: 0, enemy: 0 };
  readonly #exports: Exports;
  readonly #numbers = new Map<NumberArray, Float64Array>();
  readonly #integers = new Map<IntegerArray, Int32Array>();
  #count = 0;
  /** How often an array has moved, and what that was when the views were made. Growing memory empties it. */
  #moves = new Int32Array(0);
  #movesSeen = -1;

  constructor() {
    const module = new WebAssembly.Module(hexToBytes(KERNEL_HEX));
    this.passes = this.#exports = new WebAssembly.Instance(module).exports as unknown as Exports;
  }

  /** Makes room for so many bodies. The passes and copies that follow cover that many. */
  resize(count: number): void {
    this.passes.resize((this.#count = count));
  }

  /** An array in the kernel's memory. Any pass may move it, so ask again after one. */
  numbers(name: NumberArray): Float64Array {
    return this.#view(this.#numbers, name, Float64Array);
  }

  integers(name: IntegerArray): Int32Array {
    return this.#view(this.#integers, name, Int32Array);
  }

  copyIn(name: NumberArray, column: Float64Array): void {
    copy(column, this.numbers(name), this.#count);
  }

  copyOut(name: NumberArray, column: Float64Array): void {
    copy(this.numbers(name), column, this.#count);
  }

  copyIntegersIn(name: IntegerArray, column: Int32Array): void {
    copy(column, this.integers(name), this.#count);
  }

  copyIntegersOut(name: IntegerArray, column: Int32Array): void {
    copy(this.integers(name), column, this.#count);
  }

  /** A view goes on to the end of memory. */
  #view<Name extends NumberArray | IntegerArray, View extends ArrayBufferView>(
    views: Map<Name, View>,
    name: Name,
    Type: new (buffer: ArrayBuffer, address: number) => View,
  ): View {
    const exports = this.#exports;
    if (this.#moves[0] !== this.#movesSeen) {
      this.#moves = new Int32Array(exports.memory.buffer, exports.moves.value, 1);
      this.#movesSeen = this.#moves[0]!;
      this.#numbers.clear();
      this.#integers.clear();
    }
    let view = views.get(name);
    if (!view) views.set(name, (view = new Type(exports.memory.buffer, exports[name].value)));
    return view;
  }
}

// oxlint-disable-next-line scabbard/no-module-state
let shared: Kernel | undefined;

export function sharedKernel(): Kernel {
  try {
    return (shared ??= new Kernel());
  } catch (cause) {
    const advice = "Scabbard needs WebAssembly with SIMD. A content security policy must allow 'wasm-unsafe-eval'.";
    throw new ScabbardError('PHYSICS_UNAVAILABLE', `${advice} ${messageOf(cause)}`, { cause });
  }
}
