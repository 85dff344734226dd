// What lies between the game and whoever plays it: the board, and the questions that are put.
import type { Calculation } from 'excalibur-scabbard/core';
import type { Gift } from '../rules/progress.js';
import type { Answer } from './core-client.js';

export type Outcome = 'castle' | 'broken' | 'unfinished';

export interface News {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'plain' | 'story';
}

/** The core's latest answers. The shell only ever copies into it. */
export interface Board {
  readonly seed: number;
  readonly opening: Answer<'opening'>;
  round: number;
  raven: { readonly rank: number; readonly name: string };
  shade: { readonly rank: number; readonly name: string };
  foe: Answer<'foe'> | undefined;
  journey: Answer<'journey'>;
  ticks: number;
  tension: number;
  living: Pick<Answer<'living-admit'>, 'x' | 'y' | 'z' | 'w' | 'reflection'>;
  progress: Pick<Answer<'progress-observe'>, 'seen' | 'protocols' | 'marks' | 'gifts'>;
  journal: Pick<Answer<'combat-admit'>, 'epoch' | 'head' | 'nextEpoch'>;
  /** What has happened since the last choice, and the working behind it. */
  news: News[];
  workings: Calculation[];
}

/** A question's `choices` are the answers that it takes. */
export type Question = { readonly choices: readonly string[] } & (
  | {
      readonly kind: 'strike';
      readonly damage: number;
      /** The foe's guard in each form, and with FORECAST the form that it will take. */
      readonly guards: readonly number[];
      readonly form: number | undefined;
      readonly fusion: 'now' | 'later' | 'missed';
    }
  | { readonly kind: 'spell'; readonly law: Answer<'spell-law'> }
  | {
      readonly kind: 'plane';
      readonly roll: Answer<'defense-roll'>;
      /** With REFRACTION, what each choice would come to. */
      readonly outlook: readonly { readonly damage: number; readonly reflection: number }[] | undefined;
    }
  | { readonly kind: 'gift'; readonly choices: readonly Gift[] }
);

/** Gives one of the question's choices, or nothing to leave the game. */
export type Player = (board: Readonly<Board>, question: Question) => Promise<string | undefined>;
