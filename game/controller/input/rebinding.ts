import { describeDisplaced, rebind } from '../../model/controls.js';
import type { Model } from '../../model/model.js';

/** Gives a key or a button to the slot that waits for one. With none, the slot keeps what it had. */
export function finishRebinding(model: Model, code?: string): void {
  const { table, control, slot } = model.rebinding.value!;
  model.rebinding.set(undefined);
  if (!code) return;
  const before = model.profile.value[table];
  const after = rebind(before, control, slot, code);
  model.profile.update((profile) => ({ ...profile, [table]: after }));
  model.rebindingNote.set(describeDisplaced(before, after, code, model.keyLayout.value));
}
