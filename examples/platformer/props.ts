// What Rapier moves: crates, a powder keg, and a flail on a chain of joints.
import * as ex from 'excalibur';
import {
  AttackComponent,
  combatOf,
  HealthComponent,
  HurtboxComponent,
  RigidBodyComponent,
  teleport,
} from 'excalibur-scabbard/hits';
import { art } from './art.js';
import tuning from './tuning.json';

const CRATE = 12;
const LINK = 7;
/** Knockback points away from the attacker, so a blast from this far under its keg throws things upward. */
const LIFT = 32;

/** Anyone can hit it, and knockback becomes an impulse at the point of the hit. */
function makeHittable(prop: ex.Actor, maxHp = Infinity): ex.Actor {
  prop.addComponent(new HealthComponent({ maxHp })).addComponent(new HurtboxComponent({ team: 'neutral' }));
  return prop;
}

/** Rapier moves it. It is Fixed to Excalibur, so that the creatures can stand on it. */
function makeSolid(prop: ex.Actor): ex.Actor {
  prop.addComponent(new RigidBodyComponent(tuning.wood));
  prop.body.collisionType = ex.CollisionType.Fixed;
  prop.addTag('loose');
  return prop;
}

/** A pyramid that stands on `ground`. With `minSpeed`, a crate that flies hurts and one at rest does not. */
export function createCrates(ground: ex.Vector, rows: number): ex.Actor[] {
  const crates = [];
  for (let row = 0; row < rows; row++) {
    for (let i = 0; i < rows - row; i++) {
      const pos = ground.add(ex.vec((i - (rows - row - 1) / 2) * (CRATE + 2), -(row + 0.5) * CRATE));
      const crate = new ex.Actor({ name: 'crate', pos, width: CRATE, height: CRATE, graphic: art.crate });
      crate.addComponent(new AttackComponent({ team: 'player', attacks: tuning.crate, open: ['smash'] }));
      crates.push(makeSolid(makeHittable(crate)));
    }
  }
  return crates;
}

/** Any hit lights its fuse. */
export function createKeg(ground: ex.Vector): ex.Actor {
  const { fuseMs, radius, blast } = tuning.keg;
  const keg = new ex.Actor({ name: 'keg', pos: ground.add(ex.vec(0, -7)), width: 12, height: 14, graphic: art.keg });
  makeSolid(makeHittable(keg, 1));
  keg.get(HealthComponent).on('died', () => {
    keg.graphics.use(art.litKeg);
    keg.actions.delay(fuseMs).callMethod(explode).die();
  });
  function explode() {
    const shape = { kind: 'circle', radius } as const;
    const attacks = new AttackComponent({
      team: 'neutral',
      attacks: { blast: { ...blast, shape, offset: ex.vec(0, -LIFT), animation: art.blast } },
    });
    const fireball = new ex.Actor({
      pos: keg.pos.add(ex.vec(0, LIFT)),
      offset: ex.vec(0, -LIFT),
      z: -0.5,
    }).addComponent(attacks);
    attacks.on('ended', () => fireball.kill());
    keg.scene!.add(fireball);
    keg.scene!.camera.shake(4, 4, 300);
    attacks.start('blast');
  }
  return keg;
}

/** It hangs harmless until something hits it. Joints need bodies, so it adds itself to the scene. */
export function hangFlail(scene: ex.Scene, top: ex.Vector): void {
  const { links, ball, spikes } = tuning.flail;
  const { rapier, rigidWorld } = combatOf(scene);
  const below = (distance: number) => top.add(ex.vec(0, distance));
  // Bodies on the hero's layer pass through the hero, and through each other.
  const layer = 'player_body';

  const hook = new ex.Actor({ pos: below(2), z: 2, graphic: art.hook });
  hook.addComponent(new RigidBodyComponent({ type: 'fixed' }));
  const chain = Array.from({ length: links }, (_, i) => {
    const link = new ex.Actor({ pos: below((i + 0.5) * LINK), width: 2, height: LINK, graphic: art.link });
    // A chain that is far lighter than its load stretches.
    link.addComponent(new RigidBodyComponent({ layer, density: 2 }));
    return link;
  });
  const head = new ex.Actor({ name: 'flail', pos: below(links * LINK + 6), z: 2, radius: 7, graphic: art.flail });
  head.addComponent(new AttackComponent({ team: 'neutral', attacks: { spikes }, open: ['spikes'] }));
  makeHittable(head).addComponent(new RigidBodyComponent({ layer, ...ball }));

  const parts = [hook, ...chain, head];
  for (const part of parts) scene.add(part);
  const bodyOf = (part: ex.Actor) => part.get(RigidBodyComponent).body;
  for (let i = 0; i <= links; i++) {
    const [upper, lower, pin] = [parts[i]!, parts[i + 1]!, below(i * LINK)];
    const hinge = rapier.JointData.revolute(pin.sub(upper.pos), pin.sub(lower.pos));
    rigidWorld.createImpulseJoint(hinge, bodyOf(upper), bodyOf(lower), true);
  }
  bodyOf(head).setLinearDamping(0.3);
  bodyOf(head).setAngularDamping(4);
}

/** Lets the hero shove loose things by walking into them. Returns a function that lifts the nearest, or throws it. */
export function giveHands(hero: ex.Actor): () => void {
  const { reach, shoveSpeed, throwVelocity } = tuning.hero;
  const overhead = () => hero.pos.add(ex.vec(0, -15));
  let held: ex.Actor | undefined;

  hero.on('postcollision', ({ other: { owner }, side }) => {
    const way = side === ex.Side.Right ? 1 : side === ex.Side.Left ? -1 : 0;
    if (way !== 0 && owner instanceof ex.Actor && owner.hasTag('loose') && owner.vel.magnitude < shoveSpeed) {
      owner.vel.x = way * shoveSpeed;
    }
  });
  combatOf(hero.scene!).on('posttick', () => {
    if (held?.isKilled) held = undefined;
    if (held) teleport(held, overhead());
  });

  return () => {
    const way = hero.graphics.flipHorizontal ? -1 : 1;
    if (held) {
      makeSolid(held).vel = ex.vec(way * throwVelocity.x, throwVelocity.y);
      held.angularVelocity = way * 6;
      held = undefined;
      return;
    }
    const gapTo = ({ pos }: ex.Actor) => pos.distance(hero.pos.add(ex.vec(way * 4, 0)));
    const near = hero.scene!.actors.filter((actor) => actor.hasTag('loose') && gapTo(actor) < reach);
    held = near.sort((a, b) => gapTo(a) - gapTo(b))[0];
    if (!held) return;
    // Without the component it is an ordinary actor again.
    held.removeComponent(RigidBodyComponent, true);
    Object.assign(held, { vel: ex.vec(0, 0), angularVelocity: 0, rotation: 0 });
  };
}
