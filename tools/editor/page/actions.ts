// Everything that a button or a key can do. The buttons, their tooltips and the list of shortcuts all come from here.
import { cellCount } from '../../../engine-plugin/moves/sheet.js';
import { boxesOn, isSameBox } from '../model/boxes.js';
import * as edits from '../model/edits.js';
import { type Edit, framesOf, moveOf, spritesOf } from '../model/history.js';
import type { Files } from './files.js';
import type { Session, Tool } from './session.js';

export interface Action {
  readonly name: string;
  /** As `KeyboardEvent.key` has them, after `Ctrl+` and `Shift+`. Ctrl stands for Command too. */
  readonly keys?: readonly string[];
  run(session: Session, files: Files): void;
  isOn?(session: Session): boolean;
  isEnabled?(session: Session): boolean;
}

const hasFile = ({ history }: Session) => history !== undefined;
const hasMove = (session: Session) => hasFile(session) && moveOf(session.work) !== undefined;
const hasFrame = (session: Session) => hasFile(session) && framesOf(session.work).length > 0;
const hasBox = (session: Session) => hasFile(session) && session.work.cursor.box !== undefined;
const frameOf = ({ work }: Session) => framesOf(work)[work.cursor.frame]!;

const editing = (
  name: string,
  keys: string[],
  isEnabled: (session: Session) => boolean,
  make: (session: Session) => Edit,
): Action => ({
  name,
  keys,
  isEnabled,
  run: (session) => void session.edit(make(session)),
});

const tool = (name: string, key: string, tool: Tool): Action => ({
  name,
  keys: [key],
  run(session) {
    // A drag on the selected box moves it, which would keep a hurtbox from being drawn over a hitbox.
    if (tool !== 'select' && hasBox(session)) session.edit(edits.select({}));
    session.look({ tool });
  },
  isOn: ({ view }) => view.tool === tool,
});

const toggle = (name: string, key: string, flag: 'showsOnionSkin' | 'showsGrid'): Action => ({
  name,
  keys: [key],
  run: (session) => session.look({ [flag]: !session.view[flag] }),
  isOn: ({ view }) => view[flag],
});

/** The selected box, or else all those of the frame. */
function chosenBoxes({ work }: Session) {
  const { frame, box } = work.cursor;
  return boxesOn(moveOf(work), frame).filter((each) => (box ? isSameBox(each, box) : each.list !== 'shot'));
}

const stepFrame = (by: number) => (session: Session) => {
  const { length } = framesOf(session.work);
  return edits.select({ frame: (session.work.cursor.frame + by + length) % length });
};

const stepMove =
  (by: number) =>
  ({ work: { file, cursor } }: Session) => {
    const names = Object.keys(file.attacks);
    return edits.select({ move: names.at((names.indexOf(cursor.move!) + by) % names.length), frame: 0 });
  };

const addTicks = (by: number) => (session: Session) =>
  edits.changeFrame({ ticks: Math.max(1, frameOf(session).ticks + by) });

/** Art is mostly laid out in the order that it plays. */
function cellAfter({ work, picture }: Session, cell: number | undefined): number {
  const count = picture ? cellCount(work.file.sheet, picture.bitmap) : Infinity;
  return cell === undefined ? 0 : cell + 1 < count ? cell + 1 : cell;
}

export function nudge(session: Session, x: number, y: number): void {
  const { x: fromX = 0, y: fromY = 0 } = chosenBoxes(session)[0]?.box.offset ?? {};
  session.edit(edits.changeBox({ offset: { x: fromX + x, y: fromY + y } }));
}

export const ACTIONS = {
  open: { name: 'Open', keys: ['Ctrl+o'], run: (_, files) => files.pick() },
  save: { name: 'Save', keys: ['Ctrl+s'], run: (_, files) => files.save(), isEnabled: hasFile },
  undo: {
    name: 'Undo',
    keys: ['Ctrl+z'],
    run: (session) => session.travel('undo'),
    isEnabled: ({ history }) => history?.canUndo === true,
  },
  redo: {
    name: 'Redo',
    keys: ['Ctrl+Shift+z', 'Ctrl+y'],
    run: (session) => session.travel('redo'),
    isEnabled: ({ history }) => history?.canRedo === true,
  },

  select: tool('Select', 'v', 'select'),
  boxes: tool('Hitbox', 'h', 'boxes'),
  hurtboxes: tool('Hurtbox', 'u', 'hurtboxes'),
  anchor: tool('Anchor', 'a', 'anchor'),
  onion: toggle('Onion skin', 'o', 'showsOnionSkin'),
  grid: toggle('Pixel grid', 'g', 'showsGrid'),
  fit: { name: 'Fit to the stage', keys: ['0'], run: (session) => session.look({ camera: undefined }) },

  copy: {
    name: 'Copy the box, or all',
    keys: ['Ctrl+c'],
    isEnabled: (session) =>
      hasFrame(session) && chosenBoxes(session).length > 0 && getSelection()?.isCollapsed !== false,
    run(session) {
      const { length } = (session.clipboard = chosenBoxes(session));
      session.tell(length === 1 ? 'Copied the box.' : `Copied ${length} boxes.`);
    },
  },
  cut: editing('Cut the box', ['Ctrl+x'], hasBox, (session) => {
    session.clipboard = chosenBoxes(session);
    return edits.deleteBox;
  }),
  paste: editing('Paste', ['Ctrl+v'], hasFrame, ({ clipboard }) => edits.addBoxes(clipboard)),
  carry: editing(
    'Copy to the next frame',
    ['f'],
    (session) => hasFrame(session) && session.work.cursor.frame < framesOf(session.work).length - 1,
    (session) => (work) => {
      edits.select({ frame: work.cursor.frame + 1 })(work);
      edits.addBoxes(chosenBoxes(session))(work);
    },
  ),
  deleteBox: editing('Delete the box', ['Delete', 'Backspace'], hasBox, () => edits.deleteBox),
  deselect: editing('Select no box', ['Escape'], hasBox, () => edits.select({})),

  play: {
    name: 'Play',
    keys: [' '],
    run: (session) => session.togglePlay(),
    isOn: ({ isPlaying }) => isPlaying,
    isEnabled: hasFrame,
  },
  try: {
    name: 'Try it',
    keys: ['t'],
    run: (session) => session.look({ tries: session.view.tries + 1 }),
    isEnabled: hasMove,
  },
  previous: editing('Previous frame', [',', 'ArrowLeft'], hasFrame, stepFrame(-1)),
  next: editing('Next frame', ['.', 'ArrowRight'], hasFrame, stepFrame(1)),
  shorter: editing('One tick shorter', ['[', '-'], hasFrame, addTicks(-1)),
  longer: editing('One tick longer', [']', '+'], hasFrame, addTicks(1)),
  earlier: editing('Move the frame earlier', ['<'], hasFrame, ({ work }) => edits.moveFrame(work.cursor.frame - 1)),
  later: editing('Move the frame later', ['>'], hasFrame, ({ work }) => edits.moveFrame(work.cursor.frame + 1)),
  newHit: editing('New hit on this frame', ['w'], hasFrame, (session) =>
    edits.changeFrame({ newWindow: !frameOf(session).newWindow || undefined }),
  ),
  addFrame: editing('Add frame', ['n'], hasFrame, (session) =>
    edits.addFrame(cellAfter(session, spritesOf(session.work)[session.work.cursor.frame])),
  ),
  duplicateFrame: editing('Duplicate frame', ['d'], hasFrame, () => edits.duplicateFrame),
  deleteFrame: editing('Delete frame', ['Shift+Delete', 'Shift+Backspace'], hasFrame, () => edits.deleteFrame),

  previousMove: editing('Previous move', ['PageUp'], hasMove, stepMove(-1)),
  nextMove: editing('Next move', ['PageDown'], hasMove, stepMove(1)),
  addMove: editing('Add move', ['m'], hasFile, (session) => {
    const used = Object.values(session.work.file.sprites).flat();
    return edits.addMove(cellAfter(session, used.length > 0 ? Math.max(...used) : undefined));
  }),
  duplicateMove: editing('Duplicate move', [], hasMove, () => edits.duplicateMove),
  deleteMove: editing('Delete move', [], hasMove, () => edits.deleteMove),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
