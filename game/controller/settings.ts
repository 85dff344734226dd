import type { SettingsActions } from '../model/actions.js';
import { DEFAULT_BINDINGS } from '../model/controls.js';
import type { Model } from '../model/model.js';
import type { Sound } from '../model/sound.js';
import type { Messenger } from './messenger.js';

export function keepSettings(model: Model, messenger: Messenger, sound: Sound): SettingsActions {
  const preference = matchMedia('(prefers-reduced-motion: reduce)');
  model.systemReducesMotion.set(preference.matches);
  preference.addEventListener('change', ({ matches }) => model.systemReducesMotion.set(matches));

  return {
    change(changes) {
      model.profile.update((profile) => ({ ...profile, settings: { ...profile.settings, ...changes } }));
      if ('masterVolume' in changes || 'effectsVolume' in changes) sound.playUi('move');
    },
    listenForKey: (control, slot) => model.rebinding.set({ control, slot }),
    resetKeys: () => model.profile.update((profile) => ({ ...profile, bindings: DEFAULT_BINDINGS })),
    resetLessons() {
      model.profile.update((profile) => ({ ...profile, lessons: [] }));
      messenger.news('lessons', 'The first room will teach you again.');
    },
  };
}
