import type { CommandResult, RunCoordinator, ScabbardPlugin } from 'excalibur-scabbard';
import type { DebugActions } from '../model/actions.js';
import type { DebugState, Model } from '../model/model.js';

function describe(result: CommandResult): string {
  if (!result.ok) return result.reason;
  if (!result.sacrifice) return 'Done.';
  const { scene, verdict } = result.sacrifice.calculation;
  return `${scene} ${verdict}`;
}

export function keepDebugPanel(model: Model, run: RunCoordinator, scabbard: ScabbardPlugin): DebugActions {
  const change = (changes: Partial<DebugState>) => model.debug.update((debug) => ({ ...debug, ...changes }));
  // Elsewhere the coordinator holds a replay, or a run that waits for Continue.
  const give = (command: () => CommandResult) => {
    const isPlaying = model.screen.value === 'fight' || model.screen.value === 'altar';
    change({ answer: isPlaying ? describe(command()) : 'Commands work only while you play a run.' });
  };
  return {
    toggle: () => change({ isOpen: !model.debug.value.isOpen }),
    toggleBoxes() {
      scabbard.showBoxes = !scabbard.showBoxes;
      change({ showsBoxes: scabbard.showBoxes });
    },
    toggleProfiler() {
      scabbard.showProfiler = !scabbard.showProfiler;
      change({ showsProfiler: scabbard.showProfiler });
    },
    heal: () => give(() => run.debugHeal()),
    damage: (amount) => give(() => run.debugDamage(amount)),
    spawn: () => give(() => run.debugSpawnReferenceEnemy()),
    beginBoss: () => give(() => run.beginBoss()),
    previewCard: (cardId) => give(() => run.debugPreviewSacrifice(cardId)),
    applyCard: (cardId) => give(() => run.debugApplySacrifice(cardId)),
  };
}
