/** Up to this many, comparing references is quicker than hashing, which has to read the actor from memory. */
const FEW = 64;
/** What a hitbox touches is mostly what it has just hit. */
const RECENT = 12;

/** The actors that one window has hit, each once, in order. */
export class Struck<Actor> {
  list: Actor[] = [];
  #set: Set<Actor> | undefined;

  /** @param recent The actor is known not to be among any but this many of the latest. */
  has(actor: Actor, recent = this.list.length): boolean {
    const { list } = this;
    const scanned = Math.min(recent, this.#set ? RECENT : FEW, list.length);
    for (let i = list.length - 1, last = list.length - scanned; i >= last; i--) if (list[i] === actor) return true;
    return scanned < recent && this.#set !== undefined && this.#set.has(actor);
  }

  /** False if the actor was there already. */
  add(actor: Actor, recent?: number): boolean {
    if (this.has(actor, recent)) return false;
    if (this.list.push(actor) === FEW) this.#set = new Set(this.list);
    else this.#set?.add(actor);
    return true;
  }

  /** The latest are the quickest to find. */
  delete(actor: Actor): void {
    const index = this.list.lastIndexOf(actor);
    if (index >= 0) this.list.splice(index, 1);
    if (this.list.length < FEW) this.#set = undefined;
    this.#set?.delete(actor);
  }

  /** Forgets the actors that do not pass, so that the window can hit them again. */
  keep(passes: (actor: Actor) => boolean): void {
    this.list = this.list.filter(passes);
    this.#set = this.list.length < FEW ? undefined : new Set(this.list);
  }
}
