import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Actions } from '../model/actions.js';
import type { ModelView } from '../model/model.js';
import type { Pictures } from '../model/pictures.js';
import type { RunView } from '../model/run-view.js';
import type { Readable } from '../model/store.js';

/** All that a component can reach. */
export interface Game {
  readonly model: ModelView;
  readonly actions: Actions;
  readonly pictures: Pictures;
  readonly now: () => number;
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  return useContext(GameContext)!;
}

/** A store's value. The component is drawn again when it changes. */
export function useStore<T>(store: Readable<T>): T {
  const [, setValue] = useState(store.value);
  useLayoutEffect(() => store.subscribe(setValue), [store]);
  return store.value;
}

/**
 * A few plain facts about the run. They are read on each frame, but the component is drawn again only when they
 * differ, so round them to what is shown.
 */
export function useRun<T>(read: (run: RunView) => T): T {
  const { run, frame } = useGame().model;
  const [, redraw] = useState(0);
  const facts = read(run);
  const shown = useRef({ read, text: '' });
  shown.current = { read, text: JSON.stringify(facts) };
  useLayoutEffect(
    () => frame.subscribe((count) => JSON.stringify(shown.current.read(run)) !== shown.current.text && redraw(count)),
    [frame, run],
  );
  return facts;
}
