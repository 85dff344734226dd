import * as ex from 'excalibur';

/** An entity as a message names it. */
export function nameOf(entity: ex.Entity): string {
  return `"${entity.name}"`;
}

/** For a mistake that the game may yet put right, and that must not stop it. Each is logged once. */
export function warn(entity: ex.Entity, ...sentences: string[]): void {
  ex.Logger.getInstance().warnOnce(`Scabbard: ${nameOf(entity)} ${sentences.join(' ')}`);
}
