import type * as ex from 'excalibur';
import { rules, text } from '../data/index.js';
import type { Campaign } from '../model/campaign.js';

/** What the buttons do. The plugin's ticks follow the engine's timescale, so that is all a pause needs. */
export function createCommands(campaign: Campaign, engine: ex.Engine) {
  const change = (settings: Partial<Pick<Campaign, 'isPaused' | 'isFast' | 'isMuted'>>) => {
    Object.assign(campaign, settings, { gesture: {} });
    engine.timescale = campaign.isPaused ? 0 : campaign.isFast ? rules.fastSpeed : 1;
  };
  const setPaused = (isPaused: boolean) => change({ isPaused: isPaused && !campaign.match.winner });
  engine.on('hidden', () => setPaused(campaign.hasBegun));
  return {
    open(levelIndex: number) {
      if (campaign.isUnderWay && !confirm(text.giveUp)) return;
      campaign.open(levelIndex);
      setPaused(false);
    },
    togglePause: () => setPaused(!campaign.isPaused),
    toggleSpeed: () => change({ isFast: !campaign.isFast }),
    toggleSound: () => change({ isMuted: !campaign.isMuted }),
  };
}
