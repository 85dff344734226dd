import * as ex from 'excalibur';

interface Steps {
  /** Actors have updated, and Excalibur has yet to move them. */
  beforeMotion(elapsedMs: number): void;
  /** Excalibur has moved them and solved its collisions. */
  afterMotion(elapsedMs: number): void;
}

/** A scene's place for combat in Excalibur's update. */
export class CombatSystem extends ex.System {
  static override priority = ex.SystemPriority.Lower;
  readonly systemType = ex.SystemType.Update;
  readonly #steps: Steps;

  constructor(steps: Steps) {
    super();
    this.#steps = steps;
  }

  override onPreUpdate(_scene: ex.Scene, elapsedMs: number): void {
    this.#steps.beforeMotion(elapsedMs);
  }

  onUpdate(elapsedMs: number): void {
    this.#steps.afterMotion(elapsedMs);
  }
}
