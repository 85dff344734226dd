import type { SettingsActions } from '../model/actions.js';
import { DEFAULT_BINDINGS, DEFAULT_PAD_BINDINGS } from '../model/controls.js';
import type { Model } from '../model/model.js';
import type { Sound } from '../model/sound.js';
import type { Messenger } from './messenger.js';
import type { Screens } from './screens.js';

interface SettingsOptions {
  readonly model: Model;
  readonly screens: Screens;
  readonly messenger: Messenger;
  readonly sound: Sound;
}

export function keepSettings({ model, screens, messenger, sound }: SettingsOptions): SettingsActions {
  const preference = matchMedia('(prefers-reduced-motion: reduce)');
  model.systemReducesMotion.set(preference.matches);
  preference.addEventListener('change', ({ matches }) => model.systemReducesMotion.set(matches));
  for (const store of [model.rebinding, model.overlays]) store.subscribe(() => model.rebindingNote.set(undefined));
  model.overlays.subscribe(() => model.rebinding.set(undefined));

  return {
    change(changes) {
      model.profile.update((profile) => ({ ...profile, settings: { ...profile.settings, ...changes } }));
      if ('masterVolume' in changes || 'effectsVolume' in changes) sound.playUi('move');
    },
    listenFor: (slot) => model.rebinding.set(slot),
    resetKeys() {
      const text = 'Every key and button goes back to what it did at first.';
      screens.ask({ title: 'Reset the controls?', text, yes: 'Reset', no: 'Keep mine' }, () =>
        model.profile.update((profile) => ({
          ...profile,
          bindings: DEFAULT_BINDINGS,
          padBindings: DEFAULT_PAD_BINDINGS,
        })),
      );
    },
    resetLessons() {
      model.profile.update((profile) => ({ ...profile, lessons: [] }));
      messenger.news('lessons', 'The first room will teach you again.');
    },
  };
}
