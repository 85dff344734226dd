import { type Action, ACTIONS, type ActionName } from './actions.js';
import type { Files } from './files.js';
import { Icon } from './icons.js';
import type { Session } from './session.js';
import { keyName } from './shortcuts.js';

interface ButtonProps {
  readonly session: Session;
  readonly files: Files;
  readonly action: ActionName;
  readonly name?: string;
  readonly showsName?: boolean;
  readonly isPrimary?: boolean;
}

export function ActionButton({ session, files, action: id, name, showsName, isPrimary }: ButtonProps) {
  const action: Action = ACTIONS[id];
  const [label, key, isOn] = [name ?? action.name, action.keys?.[0], action.isOn?.(session)];
  return (
    <button
      class={isPrimary ? 'primary' : 'flat'}
      title={key ? `${label} (${keyName(key)})` : label}
      aria-label={label}
      aria-pressed={isOn}
      disabled={action.isEnabled?.(session) === false}
      // It takes no focus from a click, so that Space still plays.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => action.run(session, files)}
    >
      <Icon name={id === 'play' && isOn ? 'pause' : id} />
      {showsName && label}
    </button>
  );
}
