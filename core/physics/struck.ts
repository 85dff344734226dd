/** Up to this many, comparing references is quicker than hashing, which has to read the actor from memory. */
const FEW = 64;

/** The actors that one window has hit, each once, in order. */
export class Struck<Actor> {
  readonly list: Actor[] = [];
  #set: Set<Actor> | undefined;

  has(actor: Actor): boolean {
    return this.#set ? this.#set.has(actor) : this.list.includes(actor);
  }

  /** False if the actor was there already. */
  add(actor: Actor): boolean {
    if (this.has(actor)) return false;
    if (this.list.push(actor) === FEW) this.#set = new Set(this.list);
    else this.#set?.add(actor);
    return true;
  }
}
