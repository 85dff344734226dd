import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from './session.js';

export function Dialog({
  title,
  onCancel,
  children,
}: {
  title: string;
  onCancel: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onCancel}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** The last choice has the focus, so it should be the safe one. Escape answers nothing. */
export function choose<Choice extends string>(
  session: Session,
  title: string,
  body: ComponentChildren,
  choices: Record<Choice, string>,
): Promise<Choice | undefined> {
  const names = Object.keys(choices) as Choice[];
  return session.ask<Choice>((answer) => (
    <Dialog title={title} onCancel={() => answer()}>
      <div class="prose">{body}</div>
      <footer>
        {names.map((name) => (
          <button
            key={name}
            class={name === names.at(-1) ? 'primary' : ''}
            autofocus={name === names.at(-1)}
            onClick={() => answer(name)}
          >
            {choices[name]}
          </button>
        ))}
      </footer>
    </Dialog>
  ));
}
