// Ordinary Excalibur actors on Excalibur's own physics. Scabbard adds only the components.
import * as ex from 'excalibur';
import {
  AttackComponent,
  HealthComponent,
  HurtboxComponent,
  type InputLatch,
  RigidBodyComponent,
  teleport,
} from 'excalibur-scabbard/hits';
import { art } from './art.js';
import tuning from './tuning.json';

// They stand on the map, and pass through each other.
const collisionGroup = ex.CollisionGroupManager.create('creatures');

function createCreature(
  pos: ex.Vector,
  team: 'player' | 'enemy',
  health: HealthComponent,
  graphic: ex.Graphic,
  height = 16,
) {
  const collisionType = ex.CollisionType.Active;
  const actor = new ex.Actor({ name: team, pos, z: 1, width: 10, height, collisionType, collisionGroup, graphic });
  // Each picture is 16 px high, with the feet at the bottom.
  actor.graphics.offset = ex.vec(0, (height - 16) / 2);
  actor.addComponent(health).addComponent(new HurtboxComponent({ team }));
  // Excalibur still moves it, and crates bounce off it.
  actor.addComponent(new RigidBodyComponent({ type: 'kinematic', layer: `${team}_body`, friction: 0 }));
  health.on('damaged', () => actor.actions.flash(ex.Color.White, 200));
  return actor;
}

/** Landing on a slime hurts the slime, and bounces the hero. */
function letStomp(hero: ex.Actor): void {
  const { stomp, bounceSpeed } = tuning.hero;
  hero.get(HealthComponent).intercept((hit) => {
    const slime = hit.attacker;
    // The normal is that of the side where they first touched, however long the frame was.
    if (hit.attack !== 'touch' || hit.normal.y > -0.7 || !(slime instanceof ex.Actor)) return;
    hit.ignore();
    // A long frame may have carried the hero deep into the slime.
    teleport(hero, ex.vec(hero.pos.x, slime.collider.bounds.top - hero.height / 2 - 1));
    hero.vel.y = -bounceSpeed;
    slime.get(HealthComponent).receiveDamage(stomp);
  });
}

export function createHero(pos: ex.Vector, input: InputLatch) {
  const { speed, jumpSpeed, health, slash } = tuning.hero;
  const actor = createCreature(pos, 'player', new HealthComponent(health), art.idle);
  // Written facing right. It mirrors with the sprite.
  const blade = { shape: { kind: 'box', width: 22, height: 18 }, offset: ex.vec(13, 0) } as const;
  const attacks = new AttackComponent({
    team: 'player',
    attacks: { slash: { ...slash, ...blade, animation: art.slash } },
  });
  actor.addComponent(attacks);
  letStomp(actor);

  let ticksAloft = 0;
  actor.on('postcollision', ({ side }) => {
    if (side === ex.Side.Bottom) ticksAloft = 0;
  });

  /** Once a tick, so that each press counts once at any frame rate. */
  function control() {
    const way = input.axis('left', 'right');
    const isGrounded = ticksAloft++ < 5 && actor.vel.y >= 0;
    actor.vel.x = way * speed;
    actor.graphics.opacity = actor.get(HealthComponent).isInvulnerable ? 0.6 : 1;
    if (isGrounded && input.wasPressed('jump')) actor.vel.y = -jumpSpeed;
    if (attacks.current) return;
    if (way !== 0) actor.graphics.flipHorizontal = way < 0;
    actor.graphics.use(isGrounded ? (way === 0 ? art.idle : art.run) : art.jump);
    if (input.wasPressed('slash')) attacks.start('slash');
  }
  return { actor, control };
}

export function createSlime(pos: ex.Vector, hero: ex.Actor): ex.Actor {
  const { speed, sight, health, touch } = tuning.slime;
  const slime = createCreature(pos, 'enemy', new HealthComponent(health), art.slime, 12);
  // Contact damage: with no shape of its own, the attack takes the collider.
  slime.addComponent(new AttackComponent({ team: 'enemy', attacks: { touch }, open: ['touch'] }));
  slime.on('preupdate', () => {
    const gap = hero.pos.sub(slime.pos);
    slime.vel.x = gap.magnitude < sight ? Math.sign(Math.trunc(gap.x)) * speed : 0;
    slime.graphics.flipHorizontal = gap.x < 0;
  });
  return slime;
}

export function createSpitter(pos: ex.Vector, hero: ex.Actor): ex.Actor {
  const { sight, health, spit, flight } = tuning.spitter;
  const spitter = createCreature(pos, 'enemy', new HealthComponent({ ...health, mass: Infinity }), art.spitter);
  const ball = { shape: { kind: 'circle', radius: 3 }, offset: ex.vec(7, -2) } as const;
  const projectile = { ...flight, graphic: art.spit };
  const attacks = new AttackComponent({ team: 'enemy', attacks: { spit: { ...spit, ...ball, projectile } } });
  spitter.addComponent(attacks).on('preupdate', () => {
    const gap = hero.pos.sub(spitter.pos);
    spitter.graphics.flipHorizontal = gap.x < 0;
    if (gap.magnitude < sight) attacks.start('spit', { aim: gap });
  });
  return spitter;
}

/** A moving hazard. It is neutral, so a slime that is knocked into it is cut too. */
export function createSaw(pos: ex.Vector): ex.Actor {
  const { speed, travel, teeth } = tuning.saw;
  const saw = new ex.Actor({ pos, z: 2, radius: 7, angularVelocity: 9, graphic: art.saw });
  saw.addComponent(new AttackComponent({ team: 'neutral', attacks: { teeth }, open: ['teeth'] }));
  saw.actions.repeatForever((path) => path.moveBy(travel, 0, speed).moveBy(-travel, 0, speed));
  return saw;
}
