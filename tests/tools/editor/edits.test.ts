import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importAseprite } from '../../../engine-plugin/moves/aseprite.js';
import { anchorOf } from '../../../engine-plugin/moves/sheet.js';
import { boxesOn, edgesOf } from '../../../tools/editor/model/boxes.js';
import { newMoveFile, parseMoveFile, printJson } from '../../../tools/editor/model/document.js';
import * as edits from '../../../tools/editor/model/edits.js';
import { History } from '../../../tools/editor/model/history.js';
import { mergeAseprite, replacedMoves } from '../../../tools/editor/model/merge-aseprite.js';
import knight from '../../engine-plugin/moves/fixtures/knight-aseprite.json';

const TEXT = readFileSync('tests/engine-plugin/moves/fixtures/moves-v1.json', 'utf8');
const stored = () => parseMoveFile(TEXT, 'moves.json');
const BOX = { shape: { kind: 'box', width: 4, height: 6 }, offset: { x: 3, y: 1 } };

function after(file, ...steps) {
  const history = new History(file);
  for (const step of steps) history.edit(step);
  return history.work.file;
}

/** The left and top of each box, in pixels of its sprite. */
function pixelsOf({ sheet, attacks }) {
  const { x, y } = anchorOf(sheet);
  const boxes = Object.values(attacks).flatMap((move) => move.frames.flatMap((_, i) => boxesOn(move, i)));
  return boxes.map(({ box }) => edgesOf(box)).map(({ left, top }) => [left + x, top + y].map((at) => at.toFixed(6)));
}

const small = fc.integer({ min: -1, max: 5 });
const name = fc.constantFrom('slash', 'bolt', 'idle', 'kick', '', '7', '__proto__', 'constructor');
const list = fc.constantFrom('boxes', 'hurtboxes', 'shot');
const fixed = (edit) => fc.constant(edit);

/** A way to make each edit, valid or not. */
const EDITS = {
  select: fc.record({ move: name, frame: small, box: fc.record({ list, index: fc.nat(1) }) }).map(edits.select),
  replaceFile: fixed(edits.replaceFile(stored())),
  addMove: small.map(edits.addMove),
  duplicateMove: fixed(edits.duplicateMove),
  renameMove: name.map(edits.renameMove),
  deleteMove: fixed(edits.deleteMove),
  changeMove: fc.record({ baseDamage: small }).map(edits.changeMove),
  addFrame: small.map(edits.addFrame),
  duplicateFrame: fixed(edits.duplicateFrame),
  deleteFrame: fixed(edits.deleteFrame),
  moveFrame: small.map(edits.moveFrame),
  setSprite: small.map(edits.setSprite),
  changeFrame: fc.record({ ticks: small }).map(edits.changeFrame),
  setLaunches: fc.boolean().map(edits.setLaunches),
  addBoxes: list.map((list) => edits.addBoxes([{ list, box: BOX }])),
  changeBox: fc.record({ rotation: small }).map(edits.changeBox),
  deleteBox: fixed(edits.deleteBox),
  moveAnchor: fc.record({ x: small, y: small }, { noNullPrototype: true }).map(edits.moveAnchor),
  changeGrid: fc.record({ frameWidth: small, frameHeight: small, margin: small }).map(edits.changeGrid),
};

it('the property below knows every edit', () => {
  expect(Object.keys(edits).filter((name) => !(name in EDITS))).toEqual(['NEW_MOVE']);
});

it('any edit leaves a file that opens, or is refused and changes nothing; undo and redo retrace each step', () => {
  const anyEdit = fc.oneof(...Object.values(EDITS), fixed(mergeAseprite(importAseprite(knight))));
  fc.assert(
    fc.property(fc.array(anyEdit, { minLength: 8, maxLength: 16 }), (steps) => {
      const history = new History(stored());
      const files = [history.work.file];
      for (const step of steps) {
        try {
          history.edit(step);
        } catch (error) {
          expect(error).toMatchObject({ code: 'INVALID_ARGUMENT' });
          expect(history.work.file).toBe(files.at(-1));
        }
        if (history.work.file !== files.at(-1)) files.push(history.work.file);
      }
      expect(parseMoveFile(printJson(files.at(-1)), 'moves.json')).toEqual(files.at(-1));
      const travel = (way) => () => (history[way](), history.work.file);
      expect(files.slice(1).map(travel('undo'))).toEqual(files.slice(0, -1).toReversed());
      expect(history.canUndo).toBe(false);
      expect(files.slice(1).map(travel('redo'))).toEqual(files.slice(1));
    }),
    { numRuns: 40, seed: 16 },
  );
});

it('a save keeps the fields that the editor has no control for', () => {
  const saved = printJson(after(stored(), edits.changeMove({ baseDamage: 11 })));
  expect(JSON.parse(saved)).toEqual(JSON.parse(TEXT.replace('"baseDamage": 10', '"baseDamage": 11')));
});

it('cancels follow a move that is renamed, and go with one that is deleted', () => {
  const lastFrameAfter = (edit) => after(stored(), edits.select({ move: 'bolt' }), edit).attacks.slash.frames[3];
  expect(lastFrameAfter(edits.renameMove('fireball'))).toMatchObject({ cancels: ['fireball'], cancelsOn: 'hit' });
  expect(Object.keys(lastFrameAfter(edits.deleteMove))).toEqual(['ticks', 'hurtboxes']);
});

it('deleting the one frame that fires takes the projectile with it', () => {
  const { bolt } = after(stored(), edits.select({ move: 'bolt', frame: 1 }), edits.deleteFrame).attacks;
  expect(Object.keys(bolt)).toEqual(['baseDamage', 'frames']);
  expect(bolt.frames).toHaveLength(2);
});

it('a shot is no longer selected on a frame that has stopped firing it, though another frame still does', () => {
  const history = new History(stored());
  for (const edit of [edits.select({ move: 'bolt', frame: 0 }), edits.setLaunches(true)]) history.edit(edit);
  expect(history.work.cursor.box).toEqual({ list: 'shot', index: 0 });
  history.edit(edits.setLaunches(false));
  expect(history.work.cursor.box).toBeUndefined();
  expect(history.work.file).toEqual(stored());
});

it('moving the anchor leaves every box on its pixels', () => {
  const moved = after(stored(), edits.moveAnchor({ x: 3, y: 31 }));
  expect(moved.sheet.anchor).toEqual({ x: 3, y: 31 });
  expect(pixelsOf(moved)).toEqual(pixelsOf(stored()));
});

describe('importing from Aseprite again', () => {
  const imported = importAseprite(knight);
  const first = after(newMoveFile(imported.sheet, undefined), mergeAseprite(imported));

  it("brings the new timing, and keeps the editor's numbers and anchor", () => {
    const slower = structuredClone(knight);
    slower.frames['knight 0.aseprite'].duration = 200;
    const own = [
      edits.changeMove({ baseDamage: 33 }),
      edits.changeFrame({ signal: 'ha' }),
      edits.moveAnchor({ x: 5, y: 6 }),
    ];
    const again = after(first, ...own, mergeAseprite(importAseprite(slower)));
    expect([again.attacks.slash.baseDamage, again.sheet.anchor]).toEqual([33, { x: 5, y: 6 }]);
    expect(again.attacks.slash.frames[0]).toMatchObject({ ticks: 12, signal: 'ha' });
    expect(pixelsOf(again)).toEqual(pixelsOf(first));
  });

  it('keeps the boxes that were drawn here, if the export has no slices', () => {
    const plain = importAseprite({ ...knight, meta: { ...knight.meta, slices: [] } });
    expect(after(first, mergeAseprite(plain)).attacks).toEqual(first.attacks);
  });

  it('names the moves whose frames it cannot match', () => {
    expect(replacedMoves(after(first, edits.addFrame(0)), imported)).toEqual(['slash']);
  });
});
