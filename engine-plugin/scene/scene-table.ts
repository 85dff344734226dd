// Excalibur tells nobody when a scene is removed, so each is remembered by its name and looked for once a frame.
import type * as ex from 'excalibur';
import type { SceneLoop } from './scene-loop.js';

interface Entry {
  readonly loop: SceneLoop;
  /** Unknown until the scene has been added to the engine. */
  name: string | null;
}

/** The loop of each scene that an engine has. */
export class SceneTable {
  readonly #director: ex.Director;
  readonly #create: (scene: ex.Scene) => SceneLoop;
  readonly #entries = new Map<ex.Scene, Entry>();

  constructor(director: ex.Director, create: (scene: ex.Scene) => SceneLoop) {
    this.#director = director;
    this.#create = create;
  }

  get all(): SceneLoop[] {
    return Array.from(this.#entries.values(), ({ loop }) => loop);
  }

  get current(): SceneLoop | undefined {
    return this.#entries.get(this.#director.currentScene)?.loop;
  }

  open(scene: ex.Scene): SceneLoop {
    const known = this.#entries.get(scene);
    if (known) return known.loop;
    const loop = this.#create(scene);
    this.#entries.set(scene, { loop, name: this.#director.getSceneName(scene) });
    loop.ticker.members.addAll();
    return loop;
  }

  /** Frees the scenes that the engine no longer has. */
  sweep(): void {
    const director = this.#director;
    for (const [scene, entry] of this.#entries) {
      if (scene === director.currentScene) entry.name = director.currentSceneName;
      else if (entry.name === null) entry.name = director.getSceneName(scene);
      else if (!this.#isKept(scene, entry.name)) {
        this.#entries.delete(scene);
        entry.loop.dispose();
      }
    }
  }

  dispose(): void {
    for (const loop of this.all) loop.dispose();
    this.#entries.clear();
  }

  #isKept(scene: ex.Scene, name: string): boolean {
    const definition = this.#director.getSceneDefinition(name);
    // A class that is removed and added again keeps its name, but gets a new instance.
    if (definition === scene.constructor) return this.#director.getSceneInstance(name) === scene;
    return definition === scene || this.#director.getSceneName(scene) !== null;
  }
}
