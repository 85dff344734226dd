import { useLayoutEffect } from 'preact/hooks';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';

export function BackupSettings() {
  const { model, actions } = useGame();
  const backups = useStore(model.backups);
  useLayoutEffect(() => actions.backups.list(), [actions]);
  return (
    <>
      <p class="prose">
        Your save is copied before anything in it is given up, as when a mod is removed. To get a mod's cards back, add
        the mod again and then restore its backup.
      </p>
      {backups.length === 0 && <p class="aside">There are no backups.</p>}
      {backups.map((backup) => (
        <div key={backup.name} class="stored" role="group" aria-label={backup.summary}>
          <div>
            <b>{backup.summary}</b>
            <p class="aside">{backup.faults.join(' ')}</p>
          </div>
          <Button onPress={() => actions.backups.restore(backup)}>Restore</Button>
          <Button onPress={() => actions.backups.delete(backup)}>Delete</Button>
        </div>
      ))}
    </>
  );
}
