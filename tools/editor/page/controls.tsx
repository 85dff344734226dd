import { useState } from 'preact/hooks';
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

interface FieldProps<Value> {
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string | number | undefined;
  readonly value: Value | undefined;
  /** When Enter is pressed or the focus leaves. An empty field gives `undefined`. */
  readonly onCommit: (value: Value | undefined) => void;
}

/** It shows what is being typed until that is committed, and then whatever the file holds. */
export function TextField({
  label,
  hint,
  placeholder,
  value = '',
  onCommit,
  type = 'text',
}: FieldProps<string> & { type?: 'text' | 'number' }) {
  const [typed, setTyped] = useState<string>();
  const input = {
    step: 'any',
    spellcheck: false,
    placeholder: placeholder?.toString(),
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => setTyped(currentTarget.value),
    onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
      const [text, isNumberless] = [currentTarget.value.trim(), currentTarget.validity.badInput];
      setTyped(undefined);
      if (!isNumberless) onCommit(text || undefined);
    },
    onBlur: () => setTyped(undefined),
  };
  return (
    <label title={hint}>
      <span>{label}</span>
      {type === 'text' ? <input type="text" {...input} /> : <input type="number" {...input} />}
    </label>
  );
}

export function NumberField({ value, onCommit, ...rest }: FieldProps<number>) {
  const text = value === undefined ? undefined : String(Number(value.toFixed(4)));
  return (
    <TextField
      {...rest}
      type="number"
      value={text}
      onCommit={(typed) => onCommit(typed === undefined ? undefined : Number(typed))}
    />
  );
}

/** Off is `undefined`, which leaves the field out of the file. */
export function Check({ label, hint, value, onCommit }: Omit<FieldProps<boolean>, 'placeholder'>) {
  return (
    <label class="check" title={hint}>
      <input
        type="checkbox"
        checked={value === true}
        onChange={({ currentTarget }) => onCommit(currentTarget.checked || undefined)}
      />
      {label}
    </label>
  );
}

/** The choice `''` is `undefined`. */
export function Choice<Value extends string>({
  label,
  hint,
  value,
  onCommit,
  choices,
}: FieldProps<Value> & { choices: Partial<Record<Value | '', string>> }) {
  return (
    <label title={hint}>
      <span>{label}</span>
      <select
        value={value ?? ''}
        onChange={({ currentTarget }) => onCommit((currentTarget.value || undefined) as Value | undefined)}
      >
        {Object.entries<string | undefined>(choices).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
