import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { parseMoveFile } from '../../../tools/editor/model/document.js';
import { runTrial } from '../../../tools/editor/model/trial.js';
import { moveJsonSchema } from '../../../tools/schema/move-schema.js';

const SETUP = { at: { x: 24, y: 0 }, width: 24, height: 100, middle: 0, isGuarding: false, isCharged: false };

it.each(['examples/spar/moves.json', 'tools/editor/sample/fencer.json'])(
  '%s opens, fits the schema, and hits the dummy with each move that can hit',
  async (path) => {
    const file = parseMoveFile(readFileSync(path, 'utf8'), path);
    expect(z.fromJSONSchema(moveJsonSchema()).safeParse(file).error).toBeUndefined();
    for (const [name, move] of Object.entries(file.attacks)) {
      const { hits, isCutShort } = await runTrial(move, SETUP);
      const canHit = move.frames.some(({ boxes, launches }) => boxes ?? launches);
      expect([name, hits.length > 0, isCutShort]).toEqual([name, canHit, false]);
    }
  },
);
