import { CONTROL_NAMES, FIGHT_ACTIONS, type FightAction } from '../../model/controls.js';
import { useRun } from '../game-context.js';
import { KeyPrompt } from '../parts/key-prompt.js';
import { Icon } from '../parts/sprite.js';

/** Whether an action can be used now, and what a sacrifice has done to it. */
export function useActionState(action: FightAction): { isReady: boolean; restraint: 'lock' | 'tax' | undefined } {
  return useRun(({ player, state, registry }) => {
    if (!player) return { isReady: false, restraint: undefined };
    if (player.isLocked(action)) return { isReady: false, restraint: 'lock' };
    const isTaxed = state.actionTaxes.some((id) => registry.taxes.get(id)?.action === action);
    const isReady = player.costOf(action) <= state.currentStamina && (action !== 'heal' || player.heals > 0);
    return { isReady, restraint: isTaxed ? 'tax' : undefined };
  });
}

function ActionSlot({ action }: { action: FightAction }) {
  const { isReady, restraint } = useActionState(action);
  return (
    <li class={`action ${isReady ? '' : 'spent'} ${restraint ?? ''}`}>
      <span class="action-face">
        <Icon name={action} />
        {restraint && <Icon name={restraint} />}
      </span>
      <span class="action-words">
        <span>
          {CONTROL_NAMES[action]} {restraint && <em>{restraint === 'lock' ? 'lost' : 'taxed'}</em>}
        </span>
        <KeyPrompt action={action} />
      </span>
    </li>
  );
}

export function ActionBar() {
  return (
    <ul class="action-bar" aria-label="Actions">
      {FIGHT_ACTIONS.map((action) => (
        <ActionSlot key={action} action={action} />
      ))}
    </ul>
  );
}
