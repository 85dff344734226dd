// The game round a recipe: a room, and plain Excalibur actors that walk in it. The recipe gives them all their combat.
import * as ex from 'excalibur';
import { combatOf, HealthComponent, type InputLatch, type SceneCombat, WallComponent } from 'excalibur-scabbard/hits';
import { type Kind, type RecipeEntry, STAGE } from './data/index.js';

export const BINDINGS = {
  left: { keys: [ex.Keys.Left, ex.Keys.A] },
  right: { keys: [ex.Keys.Right, ex.Keys.D] },
  up: { keys: [ex.Keys.Up, ex.Keys.W] },
  down: { keys: [ex.Keys.Down, ex.Keys.S] },
  act: { keys: [ex.Keys.Space], pointer: [ex.PointerButton.Left] },
};

export const healthOf = (actor: ex.Actor): HealthComponent | undefined => actor.get(HealthComponent);

export class Stage {
  readonly combat: SceneCombat;
  /** Each is named for its kind. The dead stay in this list. */
  readonly cast: readonly ex.Actor[];
  /** Where the hero aims. Without it, the hero faces the way that it walks. */
  pointer: ex.Vector | undefined;

  constructor(
    readonly scene: ex.Scene,
    readonly entry: RecipeEntry,
    readonly input: InputLatch,
  ) {
    this.combat = combatOf(scene);
    this.#addWalls();
    this.cast = Object.entries(entry.cast).flatMap(([kind, places]) =>
      places.map(([x, y]) => this.#add(kind as Kind, ex.vec(x!, y!))),
    );
    this.onTick(() => {
      for (const actor of this.cast) {
        if (actor.isKilled) continue;
        if (healthOf(actor)?.isAlive === false) actor.kill();
        else if (actor.name === 'hero') this.#steer(actor);
        else if (entry.foeSpeed) this.#chase(actor, entry.foeSpeed);
      }
    });
  }

  get hero(): ex.Actor {
    return this.one('hero');
  }

  /** The hero has died, or those who are left have nobody to fight. */
  get isOver(): boolean {
    const fallen = this.cast.filter((actor) => healthOf(actor)?.isAlive === false);
    const left = this.cast.filter((actor) => healthOf(actor)?.isAlive);
    if (fallen.length === 0) return false;
    if (!this.entry.cast.hero) return !left.some((actor) => this.#nearestFoe(actor));
    return fallen.includes(this.hero) || left.every((actor) => actor === this.hero);
  }

  all(kind: Kind): ex.Actor[] {
    return this.cast.filter(({ name }) => name === kind);
  }

  one(kind: Kind): ex.Actor {
    return this.all(kind)[0]!;
  }

  onTick(listener: () => void): void {
    this.combat.on('pretick', listener);
  }

  onPress(listener: () => void): void {
    this.onTick(() => this.input.wasPressed('act') && listener());
  }

  #addWalls(): void {
    const { width, height, wall } = STAGE.room;
    const floor = this.entry.isSideView ? STAGE.sideView.ground : height - wall;
    const [across, down] = [width - 2 * wall, floor - wall];
    // Four copies of the room's inside, one on each side of it.
    for (const way of [ex.Vector.Left, ex.Vector.Right, ex.Vector.Up, ex.Vector.Down]) {
      const pos = ex.vec(width / 2 + way.x * across, wall + down / 2 + way.y * down);
      const side = new ex.Actor({
        name: 'wall',
        pos,
        width: across,
        height: down,
        collisionType: ex.CollisionType.Fixed,
      });
      this.scene.add(side.addComponent(new WallComponent()));
    }
  }

  #add(name: Kind, pos: ex.Vector): ex.Actor {
    const { radius, type } = STAGE.bodies[name];
    const actor = new ex.Actor({ name, pos, radius, collisionType: type as ex.CollisionType });
    // A half turn would put the golem's head underneath.
    if (name !== 'hero' && name !== 'golem') actor.rotation = Math.PI;
    if (name === 'pillar') actor.addComponent(new WallComponent());
    if (name === 'gem') actor.on('collisionstart', () => actor.kill());
    if (this.entry.isSideView) {
      if (name === 'hero') actor.acc.y = STAGE.sideView.gravity;
      else actor.body.collisionType = ex.CollisionType.Passive;
    }
    this.scene.add(actor);
    return actor;
  }

  #steer(hero: ex.Actor): void {
    const { input, entry, pointer } = this;
    const way = ex.vec(input.axis('left', 'right'), entry.isSideView ? 0 : input.axis('up', 'down'));
    const aim = pointer && !entry.isSideView ? pointer.sub(hero.pos) : way;
    if (aim.magnitude > 0) hero.rotation = aim.toAngle();
    if (!entry.isSideView) return void (hero.vel = way.normalize().scale(STAGE.heroSpeed));

    const { ground, jumpSpeed } = STAGE.sideView;
    const isGrounded = hero.collider.bounds.bottom > ground - 1;
    hero.vel.x = way.x * STAGE.heroSpeed;
    if (isGrounded && (input.isHeld('up') || input.isHeld('act'))) hero.vel.y = -jumpSpeed;
  }

  #chase(actor: ex.Actor, speed: number): void {
    const way = this.#nearestFoe(actor)?.pos.sub(actor.pos) ?? ex.Vector.Zero;
    if (this.entry.isSideView) way.y = 0;
    const pace = way.magnitude > 1 ? speed * healthOf(actor)!.statuses.speedMultiplier : 0;
    actor.vel = way.normalize().scale(pace);
    if (pace > 0) actor.rotation = way.toAngle();
  }

  #nearestFoe(actor: ex.Actor): ex.Actor | undefined {
    const { team } = healthOf(actor)!;
    const distanceTo = ({ pos }: ex.Actor) => pos.distance(actor.pos);
    return this.cast
      .filter((other) => healthOf(other)?.isAlive && this.combat.isHostile(team, healthOf(other)!.team))
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }
}
