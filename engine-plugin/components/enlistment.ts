// A component's tie to its actor, and what it says when the actor, the scene or the plugin is missing.
import type * as ex from 'excalibur';
import { ScabbardError } from '../../core/foundation/errors.js';
import { HOW_TO_INSTALL, notInstalled, PLUGIN_NAME } from '../installation.js';
import { nameOf, warn } from '../warnings.js';
import type { Member } from './ground.js';

/** @internal A query misses a subclass that is added to an actor in its scene, so components say so themselves. */
export const COMPONENT_ADDED = 'scabbard:componentadded';

const lacksPlugin = (engine: ex.Engine | undefined) => engine?.hasPlugin(PLUGIN_NAME) === false;

/** @internal */
export class Enlistment {
  readonly #member: Member;
  /** Given, because a minifier renames classes. */
  readonly #className: string;
  #owner: ex.Entity | undefined;
  #check: ex.Subscription | undefined;

  constructor(member: Member, className: string) {
    this.#member = member;
    this.#className = className;
  }

  begin(owner: ex.Entity): void {
    const [last, name] = [this.#owner, this.#className];
    if (last) {
      warn(owner, `shares its ${name} with ${nameOf(last)}, which loses it. Give each its own, or a clone().`);
      this.end();
    }
    const check = () => {
      if (lacksPlugin(owner.scene?.engine)) warn(owner, `needs a ScabbardPlugin for its ${name}.`, HOW_TO_INSTALL);
    };
    this.#owner = owner;
    owner.scene?.emit(COMPONENT_ADDED, owner);
    if (owner.isInitialized) check();
    else this.#check = owner.once('initialize', check);
  }

  end(): void {
    this.#check?.close();
    this.#owner = this.#check = undefined;
    this.#member.leave();
  }
}

/** @internal */
export function requirePlugin(owner: ex.Entity | null | undefined, who: string): void {
  if (lacksPlugin(owner?.scene?.engine)) throw notInstalled(who);
}

/** @internal */
export function notInScene(owner: ex.Entity | null | undefined, who: string): ScabbardError {
  requirePlugin(owner, who);
  const advice = owner
    ? `Add ${nameOf(owner)} to a scene, and wait for \`await engine.start()\` or for that scene to start.`
    : 'Add the component to an actor first, with actor.addComponent. An actor ignores a second of the same class.';
  return new ScabbardError('NOT_READY', `${who} needs its actor to be in a running scene. ${advice}`);
}
