import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusableIn, navigate } from '../focus.js';
import { useGame, useStore } from '../game-context.js';

interface MenuProps {
  readonly label: string;
  readonly class: string;
  /** Which overlay it is. A screen is none. */
  readonly overlay?: string;
  /** Starts with nothing chosen, so that a stray press does nothing. */
  readonly startsBlank?: boolean;
  readonly children: ComponentChildren;
}

/** A screen or an overlay. The one in front holds the focus and takes menu presses; those behind it are inert. */
export function Menu({ label, class: name, overlay, startsBlank, children }: MenuProps) {
  const { model, actions } = useGame();
  const isInFront = useStore(model.overlays).at(-1) === overlay;
  const element = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<HTMLElement>(null);

  useStore(model.debug);
  useStore(model.notices);
  // After every drawing, because the focused control may have gone: in here, in the debug panel or in a notice.
  useLayoutEffect(() => {
    const menu = element.current!;
    if (!isInFront || menu.contains(document.activeElement) || document.activeElement?.closest('.debug, .notices'))
      return;
    const first = startsBlank ? menu : (menu.querySelector<HTMLElement>('[data-first]') ?? focusableIn(menu)[0]);
    (lastFocus.current?.isConnected ? lastFocus.current : first)?.focus({ preventScroll: true });
  });

  useLayoutEffect(() => {
    if (!isInFront) return undefined;
    return model.menuPress.subscribe(
      (press) => press && navigate(element.current!, press) && actions.menu.sound('move'),
    );
  }, [isInFront, model, actions]);

  // The pointer moves the focus too, so that there is only ever one highlight.
  const follow = ({ target, pointerType, movementX, movementY }: PointerEvent) => {
    const button = (target as Element).closest<HTMLElement>('button:not(:disabled)');
    const isTyping = document.activeElement?.matches('input[type=text]');
    if (pointerType !== 'mouse' || !(movementX || movementY) || isTyping) return;
    if (!button || button === document.activeElement) return;
    button.focus({ preventScroll: true });
    actions.menu.sound('move');
  };

  return (
    <div
      ref={element}
      class={`menu ${name}`}
      role={overlay ? 'dialog' : 'region'}
      aria-label={label}
      tabIndex={-1}
      inert={!isInFront}
      onFocusIn={({ target }) => (lastFocus.current = target as HTMLElement)}
      onPointerMove={follow}
    >
      {children}
    </div>
  );
}
