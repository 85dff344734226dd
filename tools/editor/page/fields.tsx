// Form fields. Each shows a value, and commits a new one or `undefined`.
import { useState } from 'preact/hooks';
import type { Point } from '../../../core/foundation/vocabulary.js';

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

/** Two fields. The point (0, 0) is `undefined`. */
export function PointFields({ label, hint, value, onCommit }: FieldProps<Point> & { hint: string }) {
  const commit = (x = 0, y = 0) => onCommit(x || y ? { x, y } : undefined);
  return (
    <>
      <NumberField label={`${label} x`} hint={hint} value={value?.x} onCommit={(x) => commit(x, value?.y)} />
      <NumberField label={`${label} y`} hint={hint} value={value?.y} onCommit={(y) => commit(value?.x, y)} />
    </>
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
