import { expect, it } from 'vitest';
import { Campaign } from '../../../examples/towers/model/campaign.js';
import { createServices } from './players.js';

it('gives a battle that is started over the same dice', async () => {
  const services = await createServices(7);
  const campaign = new Campaign(services);
  const play = () => {
    campaign.open(1);
    campaign.hasBegun = true;
    for (let tick = 0; tick < 900; tick++) {
      campaign.beginTick();
      services.world.step();
      campaign.endTick();
    }
    return services.rng.snapshot();
  };
  const first = play();
  expect(first.streams).toHaveLength(1);
  expect(play()).toEqual(first);
  services.world.dispose();
});
