import * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard';
import { art } from './art.js';
import tuning from './tuning.json';

export class Scarecrow extends ex.Actor {
  // Its HP and armour are the run's, and so are the stats of its attacks, and of its children's.
  readonly health = new HealthComponent({ fromRun: true, invulnerabilityTicks: tuning.scarecrow.invulnerabilityTicks });
  readonly #scythe = new ex.Actor({ anchor: ex.vec(0, 0.5) });
  readonly #attacks = new AttackComponent({
    team: 'player',
    attacks: {
      reap: {
        ...tuning.scarecrow.reap,
        shape: { kind: 'circle', radius: 17 },
        offset: ex.vec(14, 0),
        animation: art.reap,
      },
    },
  });

  constructor() {
    super({ z: 1, radius: 6, graphic: art.scarecrow });
    this.addComponent(this.health).addComponent(new HurtboxComponent({ team: 'player' }));
    this.addChild(this.#scythe.addComponent(this.#attacks));
    this.health.on('damaged', () => this.actions.flash(ex.Color.Red, 250));
  }

  walk(direction: ex.Vector): void {
    this.vel = direction.clampMagnitude(1).scale(tuning.scarecrow.speed);
    if (direction.x !== 0) this.graphics.flipHorizontal = direction.x < 0;
  }

  reap(toward: ex.Vector): void {
    if (this.#attacks.start('reap')) this.#scythe.rotation = toward.sub(this.pos).toAngle();
  }
}

export class Crow extends ex.Actor {
  readonly health: HealthComponent;
  readonly #kind: 'crow' | 'rook';
  readonly #attacks = new AttackComponent({
    team: 'enemy',
    attacks: {
      peck: tuning.peck,
      volley: {
        ...tuning.volley,
        shape: { kind: 'circle', radius: 2 },
        projectile: { ...tuning.feathers, graphic: art.feather },
      },
    },
    open: ['peck'],
  });

  constructor(kind: 'crow' | 'rook', pos: ex.Vector) {
    const { scale, health } = tuning[kind];
    // Excalibur's own collisions keep the flock apart.
    super({ pos, z: 2, radius: 5, scale: ex.vec(scale, scale), collisionType: ex.CollisionType.Active });
    this.#kind = kind;
    this.graphics.use(art.crow);
    this.health = new HealthComponent(health);
    this.addComponent(this.health)
      .addComponent(new HurtboxComponent({ team: 'enemy' }))
      .addComponent(this.#attacks);
    this.health.on('damaged', () => this.actions.flash(ex.Color.White, 150));
    this.health.on('died', () => this.kill());
  }

  hunt(prey: ex.Actor): void {
    const gap = prey.pos.sub(this.pos);
    this.vel = gap.normalize().scale(tuning[this.#kind].speed * this.health.statuses.speedMultiplier);
    this.graphics.flipHorizontal = gap.x < 0;
    if (this.#kind === 'rook') this.#attacks.start('volley', { aim: gap });
  }
}
