import { type Control, DIRECTIONS, type FightAction, keyName, promptCode } from '../../model/controls.js';
import { useGame, useStore } from '../game-context.js';
import { Icon } from './sprite.js';

/** What to press for an action, on the device in use and with the keys as they are bound. */
export function KeyPrompt({ action }: { action: FightAction | 'move' }) {
  const { model } = useGame();
  const device = useStore(model.device);
  const { bindings, padBindings } = useStore(model.profile);
  const layout = useStore(model.keyLayout);

  if (device === 'touch') return action === 'move' ? <kbd>Drag on the left</kbd> : <Icon name={action} />;
  const isPad = device === 'gamepad';
  if (isPad && action === 'move') return <kbd class="pad">Left stick</kbd>;
  const controls: readonly Control[] = action === 'move' ? DIRECTIONS : [action];
  return (
    <span class="keys">
      {controls.map((control) => {
        const code = promptCode(isPad ? padBindings : bindings, control, device);
        return (
          <kbd key={control} class={isPad ? 'pad' : undefined}>
            {code ? keyName(code, layout) : 'Not bound'}
          </kbd>
        );
      })}
    </span>
  );
}

/** How to work a menu, for those who are not pointing at it. */
export function MenuHints({ back }: { back?: string }) {
  const device = useStore(useGame().model.device);
  if (device === 'touch') return null;
  const [move, confirm, cancel] = device === 'gamepad' ? ['D-pad', 'A', 'B'] : ['Arrows', 'Enter', 'Esc'];
  const hint = (key: string, meaning: string) => (
    <span>
      <kbd class={device === 'gamepad' ? 'pad' : ''}>{key}</kbd> {meaning}
    </span>
  );
  return (
    <p class="hints" aria-hidden="true">
      {hint(move, 'Move')}
      {hint(confirm, 'Choose')}
      {back && hint(cancel, back)}
    </p>
  );
}
