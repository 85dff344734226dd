import recipes from './recipes.json';
import stage from './stage.json';

export type RecipeId = keyof typeof recipes;
export type Kind = keyof typeof stage.bodies;

export interface RecipeEntry {
  readonly title: string;
  readonly hint: string;
  /** What the button does, if anything. */
  readonly action?: string;
  readonly isSideView?: boolean;
  /** How fast the others walk toward their nearest foe. Without it, they stand. */
  readonly foeSpeed?: number;
  /** For the picture: the hero's `sword`, `wand`, `ward` or `laser`. */
  readonly held?: string;
  /** For the picture: a caption with `hp`, `mana`, `attack` or the `alliance`. */
  readonly readout?: string;
  /** Where each kind starts, as pairs of x and y. */
  readonly cast: Partial<Record<Kind, number[][]>>;
}

export const RECIPES: Readonly<Record<RecipeId, RecipeEntry>> = recipes;
export const STAGE = stage;
