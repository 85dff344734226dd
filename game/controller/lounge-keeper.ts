import type { EventBus } from 'excalibur-scabbard/core';
import type { LoungeActions } from '../model/actions.js';
import { chaptersOpen, free, guestOf, type Lounge, markRead, release, select, visit } from '../model/lounge.js';
import type { Model } from '../model/model.js';
import type { Sound } from '../model/sound.js';
import type { Messenger } from './messenger.js';
import type { Screens } from './screens.js';

interface LoungeOptions {
  readonly model: Model;
  /** Only listened to: the lounge has no way to change a run. */
  readonly events: Pick<EventBus, 'on'>;
  readonly screens: Screens;
  readonly messenger: Messenger;
  readonly sound: Sound;
  readonly now: () => number;
}

export function keepLounge({ model, events, screens, messenger, sound, now }: LoungeOptions): LoungeActions {
  const guest = (id: string) => guestOf(model.profile.value.lounge, id);
  const nameOf = (id: string) => model.names.of('companions', id);
  const change = (rule: (lounge: Lounge) => Lounge) =>
    model.profile.update((profile) => ({ ...profile, lounge: rule(profile.lounge) }));

  events.on('boss_died', ({ bossId }) => {
    if (model.screen.value === 'replay') return;
    for (const { id, freedBy } of model.run.registry.companions.values()) {
      if (freedBy !== bossId || guest(id)) continue;
      change((lounge) => free(lounge, id));
      const over = `${model.names.of('bosses', bossId)} is laid to rest`;
      messenger.banner({ over, title: `${nameOf(id)} is free`, under: 'A companion waits for you in the lounge.' });
      sound.playUi('chapter');
    }
  });

  return {
    select(id) {
      change((lounge) => select(lounge, id));
      sound.playUi('confirm');
    },
    visit(id) {
      const before = guest(id);
      change((lounge) => visit(lounge, id, now()));
      const after = guest(id);
      if (!before || !after) return;
      if (after.bond === before.bond) return messenger.news('visit', `${nameOf(id)} is glad of you. Come again later.`);
      const hasOpened = chaptersOpen(after) > chaptersOpen(before);
      messenger.news(
        'visit',
        hasOpened ? `${nameOf(id)} has a story to tell.` : `Your bond with ${nameOf(id)} deepens.`,
      );
      sound.playUi(hasOpened ? 'chapter' : 'visit');
    },
    read: (id, chapter) => change((lounge) => markRead(lounge, id, chapter)),
    release(id) {
      const text = 'Your bond, and the chapters that it opened, are lost for good.';
      screens.ask({ title: `Release ${nameOf(id)}?`, text, yes: 'Release', no: 'Stay with me' }, () => {
        change((lounge) => release(lounge, id));
        sound.playUi('release');
      });
    },
  };
}
