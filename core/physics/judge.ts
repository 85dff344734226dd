// A judge answers the one question that decides a hit: do these two shapes overlap, on layers that meet? The two judges
// agree except on a graze, which docs/physics.md measures.
import { Contact } from './contact.js';
import { type Layer, layersMeet } from './layer.js';
import type { Pose } from './pose.js';

export const JUDGE_NAMES = ['geometry', 'rapier'] as const;

export type JudgeName = (typeof JUDGE_NAMES)[number];

export interface Judge {
  readonly name: JudgeName;
  /** Questions asked so far. */
  readonly queries: number;
  /** How many colliders it holds in Rapier. */
  readonly colliderCount: number;
  overlaps(asker: Pose, askerLayer: Layer, target: Pose, targetLayer: Layer): boolean;
  free(): void;
}

/** Shapes that touch exactly overlap, as they do for Rapier. This many pixels keep rounding from parting them. */
const TOUCHING = 1e-9;

/** The judge that needs no download. It works in double precision. */
export class GeometryJudge implements Judge {
  readonly name = 'geometry';
  readonly colliderCount = 0;
  queries = 0;
  readonly #contact = new Contact();

  overlaps(asker: Pose, askerLayer: Layer, target: Pose, targetLayer: Layer): boolean {
    this.queries++;
    return layersMeet(askerLayer, targetLayer) && this.#contact.measure(asker, target).distance <= TOUCHING;
  }

  free(): void {}
}
