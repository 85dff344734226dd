import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useGame } from '../game-context.js';

interface ButtonProps {
  readonly onPress: () => void;
  /** `entry` is a line of a list menu; `primary` is the one thing that a screen is for; `grave` destroys. */
  readonly look?: 'plain' | 'primary' | 'grave' | 'entry';
  /** Has the focus when its menu opens. */
  readonly isFirst?: boolean;
  /** For a button that stays down. */
  readonly isOn?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, look = 'plain', isFirst, isOn, label, children }: ButtonProps) {
  const { menu } = useGame().actions;
  const press = () => {
    menu.sound('confirm');
    onPress();
  };
  return (
    <button
      type="button"
      class={look === 'entry' ? 'entry' : `button ${look}`}
      data-first={isFirst || undefined}
      aria-pressed={isOn}
      aria-label={label}
      onClick={press}
    >
      {children}
    </button>
  );
}

interface FileButtonProps extends Pick<ButtonProps, 'look' | 'children'> {
  readonly onChoose: (files: File[]) => void;
  /** Names the hidden file input. */
  readonly name: string;
  readonly isFolder?: boolean;
}

export function FileButton({ onChoose, name, isFolder, look, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const choose = () => {
    const files = [...(input.current!.files ?? [])];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.current!.value = '';
    if (files.length > 0) onChoose(files);
  };
  return (
    <>
      <Button look={look} onPress={() => input.current!.click()}>
        {children}
      </Button>
      <input ref={input} type="file" name={name} hidden onChange={choose} {...{ webkitdirectory: isFolder }} />
    </>
  );
}
