// Excalibur tells nobody when a scene is removed, so each is remembered by its name and looked for once a frame.
import type * as ex from 'excalibur';
import type { SceneCombat } from './scene-combat.js';

interface Entry {
  readonly combat: SceneCombat;
  /** Unknown until the scene has been added to the engine. */
  name: string | null;
}

/** The combat of each scene that an engine has. */
export class SceneTable {
  readonly #director: ex.Director;
  readonly #create: (scene: ex.Scene) => SceneCombat;
  readonly #entries = new Map<ex.Scene, Entry>();

  constructor(director: ex.Director, create: (scene: ex.Scene) => SceneCombat) {
    this.#director = director;
    this.#create = create;
  }

  get all(): SceneCombat[] {
    return Array.from(this.#entries.values(), ({ combat }) => combat);
  }

  get current(): SceneCombat | undefined {
    return this.#entries.get(this.#director.currentScene)?.combat;
  }

  open(scene: ex.Scene): SceneCombat {
    const known = this.#entries.get(scene);
    if (known) return known.combat;
    const combat = this.#create(scene);
    this.#entries.set(scene, { combat, name: this.#director.getSceneName(scene) });
    combat.ticker.members.gather();
    return combat;
  }

  /** Frees the scenes that the engine no longer has. */
  sweep(): void {
    const director = this.#director;
    for (const [scene, entry] of this.#entries) {
      if (scene === director.currentScene) entry.name = director.currentSceneName;
      else if (entry.name === null) entry.name = director.getSceneName(scene);
      else if (!this.#isKept(scene, entry.name)) {
        this.#entries.delete(scene);
        entry.combat.dispose();
      }
    }
  }

  dispose(): void {
    for (const combat of this.all) combat.dispose();
    this.#entries.clear();
  }

  #isKept(scene: ex.Scene, name: string): boolean {
    const definition = this.#director.getSceneDefinition(name);
    // A class that is removed and added again keeps its name, but gets a new instance.
    if (definition === scene.constructor) return this.#director.getSceneInstance(name) === scene;
    return definition === scene || this.#director.getSceneName(scene) !== null;
  }
}
