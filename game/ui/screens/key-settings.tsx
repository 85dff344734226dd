import {
  CONTROL_NAMES,
  CONTROLS,
  isFightAction,
  keyName,
  PAD_BUTTON_NAMES,
  PAD_BUTTONS,
} from '../../model/controls.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';

const SLOTS = [0, 1] as const;

export function KeySettings() {
  const { model, actions } = useGame();
  const { bindings } = useStore(model.profile);
  const layout = useStore(model.keyLayout);
  const rebinding = useStore(model.rebinding);
  return (
    <>
      <table class="bindings">
        <thead>
          <tr>
            <td />
            <th scope="col">Key</th>
            <th scope="col">Or</th>
            <th scope="col">Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map((control) => (
            <tr key={control}>
              <th scope="row">{CONTROL_NAMES[control]}</th>
              {SLOTS.map((slot) => {
                const code = bindings[control][slot];
                const isWaiting = rebinding?.control === control && rebinding.slot === slot;
                const text = isWaiting ? 'Press a key' : code ? keyName(code, layout) : '–';
                const label = `${CONTROL_NAMES[control]}, key ${slot + 1}: ${text}`;
                return (
                  <td key={slot}>
                    <Button label={label} isOn={isWaiting} onPress={() => actions.settings.listenForKey(control, slot)}>
                      {text}
                    </Button>
                  </td>
                );
              })}
              <td>
                {isFightAction(control)
                  ? PAD_BUTTONS[control].map((i) => PAD_BUTTON_NAMES[i]).join(' or ')
                  : 'Left stick'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <p class="aside" aria-live="polite">
          {rebinding
            ? 'Press a key or a mouse button. Esc keeps the old one.'
            : 'Without a mouse, you aim at the nearest foe ahead.'}
        </p>
        <Button onPress={() => actions.settings.resetKeys()}>Reset keys</Button>
      </div>
    </>
  );
}
