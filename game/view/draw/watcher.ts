// Finds what the bus does not announce, by comparing each frame with the last.
import type { EnemyBase, Player, Point, ProjectileView } from 'excalibur-scabbard';

export interface Sightings {
  allyFell(ally: EnemyBase, at: Point): void;
  barrierBroke(at: Point): void;
  /** Its warning is over. */
  shotArmed(shot: ProjectileView): void;
  shotReflected(shot: ProjectileView): void;
  /** A shot that chains has come to the end of one jump. */
  shotJumped(shot: ProjectileView, from: Point, to: Point): void;
}

interface Course {
  readonly shot: ProjectileView;
  readonly team: string;
  readonly age: number;
  /** Where this leg of its flight began. */
  readonly from: Point;
  readonly at: Point;
  readonly isReflected: boolean;
}

const pointOf = ({ x, y }: Point): Point => ({ x, y });

export class Watcher {
  #courses = new Map<number, Course>();
  #allies = new Map<EnemyBase, Point>();
  #props = new Set<string>();
  #shielded: (EnemyBase | Player)[] = [];

  /** As of the last frame, so it still knows a barrel that has just been broken. */
  isProp(actorId: string): boolean {
    return this.#props.has(actorId);
  }

  isReflected({ serial }: ProjectileView): boolean {
    return this.#courses.get(serial)?.isReflected ?? false;
  }

  /** Where a shot was launched, or last chained or was reflected. */
  startOf(shot: ProjectileView): Point {
    return this.#courses.get(shot.serial)?.from ?? shot;
  }

  look(player: Player, others: readonly EnemyBase[], shots: readonly ProjectileView[], tell: Sightings): void {
    const allies = new Map(others.filter(({ isAlly }) => isAlly).map((ally) => [ally, pointOf(ally)]));
    for (const [ally, at] of this.#allies) if (!others.includes(ally)) tell.allyFell(ally, at);
    this.#allies = allies;
    this.#props = new Set(others.filter(({ isNeutral }) => isNeutral).map(({ actorId }) => actorId));

    const shielded = [player, ...others].filter(({ barrier }) => barrier > 0);
    for (const fighter of this.#shielded) {
      if (!shielded.includes(fighter) && (fighter === player || others.includes(fighter as EnemyBase)))
        tell.barrierBroke(fighter);
    }
    this.#shielded = shielded;

    const courses = new Map(shots.map((shot) => [shot.serial, this.#follow(shot, tell)]));
    for (const [serial, { shot, from, at }] of this.#courses) {
      if (shot.config.chains && !courses.has(serial)) tell.shotJumped(shot, from, at);
    }
    this.#courses = courses;
  }

  forget(): void {
    this.#courses.clear();
    this.#allies.clear();
    this.#shielded = [];
  }

  #follow(shot: ProjectileView, tell: Sightings): Course {
    const { team, age, previousX: x, previousY: y } = shot;
    const at = pointOf(shot);
    const last = this.#courses.get(shot.serial);
    if (!last) return { shot, team, age, from: { x, y }, at, isReflected: false };
    if (last.age <= shot.config.armTicks && age > shot.config.armTicks) tell.shotArmed(shot);
    const isReflected = team !== last.team;
    // Its age starts again at each turn.
    const hasTurned = isReflected || age < last.age;
    if (isReflected) tell.shotReflected(shot);
    else if (hasTurned) tell.shotJumped(shot, last.from, at);
    return { shot, team, age, from: hasTurned ? at : last.from, at, isReflected: isReflected || last.isReflected };
  }
}
