import type { SettingsActions } from '../model/actions.js';
import { DEFAULT_BINDINGS } from '../model/controls.js';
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

  return {
    change(changes) {
      model.profile.update((profile) => ({ ...profile, settings: { ...profile.settings, ...changes } }));
      if ('masterVolume' in changes || 'effectsVolume' in changes) sound.playUi('move');
    },
    listenForKey: (control, slot) => model.rebinding.set({ control, slot }),
    resetKeys() {
      const text = 'Every key and button goes back to what it did at first.';
      screens.ask({ title: 'Reset the controls?', text, yes: 'Reset', no: 'Keep mine' }, () =>
        model.profile.update((profile) => ({ ...profile, bindings: DEFAULT_BINDINGS })),
      );
    },
    resetLessons() {
      model.profile.update((profile) => ({ ...profile, lessons: [] }));
      messenger.news('lessons', 'The first room will teach you again.');
    },
  };
}
