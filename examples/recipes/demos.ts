// Hands each recipe its actors, and says when they act.
import * as ex from 'excalibur';
import { AttackComponent, type InputLatch, TICK_RATE } from 'excalibur-scabbard/hits';
import { type RecipeId, RECIPES, STAGE } from './data/index.js';
import { charm } from './recipes/charm.js';
import { explosion } from './recipes/explosion.js';
import { enlist, toggleAlliance } from './recipes/factions.js';
import { headshot } from './recipes/headshot.js';
import { laser } from './recipes/laser.js';
import { lifesteal } from './recipes/lifesteal.js';
import { lightning } from './recipes/lightning.js';
import { mana } from './recipes/mana.js';
import { reflect } from './recipes/reflect.js';
import { regeneration } from './recipes/regeneration.js';
import { shield } from './recipes/shield.js';
import { spikes } from './recipes/spikes.js';
import { stomp } from './recipes/stomp.js';
import { stun } from './recipes/stun.js';
import { thorns } from './recipes/thorns.js';
import { upgrade } from './recipes/upgrade.js';
import { healthOf, Stage } from './stage.js';

const DEMOS: Record<RecipeId, (stage: Stage) => void> = {
  stomp: (stage) => stomp(stage.hero, stage.one('slime')),
  headshot: (stage) => stage.onPress(headshot(stage.hero, stage.one('golem'))),
  shield(stage) {
    const [hero, sentry] = [stage.hero, stage.one('sentry')];
    const step = STAGE.sentryTurnRate / TICK_RATE;
    stage.onPress(shield(hero, sentry));
    stage.onTick(() => {
      const { x, y } = hero.pos.sub(sentry.pos).rotate(-sentry.rotation);
      sentry.rotation += ex.clamp(Math.atan2(y, x), -step, step);
    });
  },
  reflect(stage) {
    const shoot = reflect(stage.hero, stage.one('warlock'), () => stage.input.isHeld('act'));
    let ticks = 0;
    stage.onTick(() => ++ticks % STAGE.warlockRestTicks === 0 && shoot());
  },
  spikes: (stage) => spikes(stage.hero, stage.all('spikes')),
  lifesteal(stage) {
    stage.onPress(lifesteal(stage.hero, stage.all('slime')));
    healthOf(stage.hero)!.setCurrentHp(STAGE.woundedHp);
  },
  thorns: (stage) => thorns(stage.hero, stage.all('slime')),
  mana: (stage) => stage.onPress(mana(stage.hero, stage.all('slime'))),
  stun(stage) {
    const [hero, ogre] = [stage.hero, stage.one('ogre')];
    stage.onPress(stun(hero, ogre));
    stage.onTick(() => {
      const attacks = ogre.get(AttackComponent);
      const isInReach = !hero.isKilled && ogre.pos.distance(hero.pos) < STAGE.ogreReach;
      if (isInReach) attacks.start('slam');
      if (attacks.current) ogre.vel = ex.Vector.Zero;
    });
  },
  regeneration: (stage) => regeneration(stage.hero, stage.one('spikes')),
  upgrade: (stage) => stage.onPress(upgrade(stage.hero, stage.one('dummy'), stage.all('gem'))),
  factions(stage) {
    for (const guard of stage.all('guard')) enlist(guard, 'guards');
    for (const wolf of stage.all('wolf')) enlist(wolf, 'wolves');
    for (const bandit of stage.all('bandit')) enlist(bandit, 'bandits');
    stage.onPress(() => toggleAlliance(stage.combat));
  },
  charm: (stage) => stage.onPress(charm(stage.hero, stage.all('wolf'))),
  explosion: (stage) => stage.onPress(explosion(stage.hero, stage.all('keg'))),
  lightning: (stage) => stage.onPress(lightning(stage.hero, stage.all('slime'))),
  laser(stage) {
    const shine = laser(stage.hero, stage.all('slime'));
    stage.onTick(() => shine(stage.input.isHeld('act'), stage.hero.rotation));
  },
};

export function startDemo(id: RecipeId, scene: ex.Scene, input: InputLatch): Stage {
  const stage = new Stage(scene, RECIPES[id], input);
  DEMOS[id](stage);
  return stage;
}
