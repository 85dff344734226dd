import { CONTROL_NAMES, CONTROLS, isFightAction, keyName } from '../../model/controls.js';
import type { Rebinding } from '../../model/model.js';
import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';

const SLOTS = [0, 1] as const;

const WORDS = {
  bindings: { noun: 'key', advice: 'Press a key, or click the slot with a mouse button. Esc keeps the old one.' },
  padBindings: { noun: 'button', advice: 'Press a button of the gamepad. Start or Esc keeps the old one.' },
};

function Slots({ table, control }: Omit<Rebinding, 'slot'>) {
  const { model, actions } = useGame();
  const codes = useStore(model.profile)[table][control];
  const layout = useStore(model.keyLayout);
  const rebinding = useStore(model.rebinding);
  const isUnbound = codes.every((code) => code === null);
  return SLOTS.map((slot) => {
    const code = codes[slot];
    const isWaiting = rebinding?.table === table && rebinding.control === control && rebinding.slot === slot;
    const text = isWaiting ? 'Press…' : code ? keyName(code, layout) : isUnbound ? 'None' : '–';
    const label = `${CONTROL_NAMES[control]}, ${WORDS[table].noun} ${slot + 1}: ${text}`;
    return (
      <td key={slot} class={isUnbound ? 'unbound' : undefined}>
        <Button label={label} isOn={isWaiting} onPress={() => actions.settings.listenFor({ table, control, slot })}>
          {text}
        </Button>
      </td>
    );
  });
}

export function KeySettings() {
  const { model, actions } = useGame();
  const rebinding = useStore(model.rebinding);
  const note = useStore(model.rebindingNote);
  return (
    <>
      <table class="bindings">
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={2}>
              Keys and mouse
            </th>
            <th scope="colgroup" colSpan={2}>
              Gamepad
            </th>
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map((control) => (
            <tr key={control}>
              <th scope="row">{CONTROL_NAMES[control]}</th>
              <Slots table="bindings" control={control} />
              {isFightAction(control) ? (
                <Slots table="padBindings" control={control} />
              ) : (
                <td colSpan={2}>Left stick, D-pad</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons bindings-foot">
        <p class={`aside ${note ? 'moved' : ''}`} aria-live="polite">
          {rebinding ? WORDS[rebinding.table].advice : (note ?? 'Without a mouse, you aim at the nearest foe ahead.')}
        </p>
        <Button onPress={() => actions.settings.resetKeys()}>Reset keys</Button>
      </div>
    </>
  );
}
