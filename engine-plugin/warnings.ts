import * as ex from 'excalibur';

/** An entity as a message names it. */
export function nameOf(entity: ex.Entity): string {
  return `"${entity.name}"`;
}

/** For a mistake that can still be fixed at run time, and must not stop the game. */
export function warnOnce(text: string): void {
  ex.Logger.getInstance().warnOnce(`Scabbard: ${text}`);
}

/** A warning about an entity, whose name begins the first sentence. */
export function warn(entity: ex.Entity, ...sentences: string[]): void {
  warnOnce(`${nameOf(entity)} ${sentences.join(' ')}`);
}
