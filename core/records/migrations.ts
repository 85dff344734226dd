import { messageOf } from '../foundation/errors.js';

/** By version, the step that migrates data of that version to the next one. */
export type Migrations<Data = unknown> = Readonly<Record<number, (data: Data) => Data>>;

/** Takes every step from one version up to another. It throws if one is missing or fails, and says which. */
export function migrate<Data>(data: Data, from: number, to: number, migrations: Migrations<Data> = {}): Data {
  let lifted = data;
  for (let version = from; version < to; version++) {
    const step = migrations[version];
    if (!step) throw new Error(`there is no migration from version ${version} to ${version + 1}`);
    try {
      lifted = step(lifted);
    } catch (cause) {
      throw new Error(`the migration from version ${version} to ${version + 1} failed: ${messageOf(cause)}`, { cause });
    }
  }
  return lifted;
}
