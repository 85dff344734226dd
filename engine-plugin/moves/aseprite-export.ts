// Checks the JSON that Aseprite's "Export Sprite Sheet" writes. Settings that renumber the frames are refused, because
// tags and slices would then land on the wrong pictures.
import * as v from 'valibot';
import { describeValue, formatProblem, type Problem, ScabbardError } from '../../core/foundation/errors.js';
import { check, type Checked, integer, list, matching, number, oneOf, text } from '../../core/foundation/options.js';
import { MAX_PIXELS } from './sheet.js';

const HOW_TO_EXPORT =
  'In Aseprite, choose File > Export Sprite Sheet. Export all frames, with Split Layers and Ignore Empty off. ' +
  'Under Output, tick JSON Data, Tags and Slices. Or run: ' +
  'aseprite -b hero.aseprite --sheet hero.png --data hero.json --list-tags --list-slices';

const MAX_REPEAT = 1000;

/** Aseprite adds fields from version to version, so others are let through. */
const object = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, ({ expected }) => (expected === 'Object' ? 'Expected an object' : 'Expected a value'));

const position = integer(-MAX_PIXELS, MAX_PIXELS);
const length = integer(0, MAX_PIXELS);
const size = { w: integer(1, MAX_PIXELS), h: integer(1, MAX_PIXELS) };
const isCount = (given: unknown): given is number | string =>
  /^\d+$/.test(String(given)) && Number(given) <= MAX_REPEAT;

const frame = object({
  filename: v.optional(text, ''),
  frame: object({ x: length, y: length, ...size }),
  rotated: v.optional(v.literal(false, 'Expected a frame that is not rotated')),
  spriteSourceSize: object({ x: length, y: length, ...size }),
  sourceSize: object(size),
  duration: number(0, 65_535),
});

const tag = object({
  name: text,
  from: integer(),
  to: integer(),
  direction: v.optional(oneOf(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  // Aseprite writes it as text.
  repeat: v.optional(v.pipe(matching(isCount, `a count from 0 to ${MAX_REPEAT}`), v.transform(Number)), 0),
});

const key = object({ frame: integer(), bounds: object({ x: position, y: position, w: length, h: length }) });
const slice = object({ name: text, keys: list(key) });

const exported = object({
  frames: v.pipe(list(frame), v.minLength(1, 'Expected at least one frame')),
  meta: object({
    image: v.optional(text, ''),
    frameTags: v.optional(list(tag), []),
    slices: v.optional(list(slice), []),
    layers: v.optional(list(object({ name: text })), []),
  }),
});

/** @internal */
export type AsepriteExport = Checked<typeof exported>;

function notAnExport(cause: string, problems: readonly Problem[] = []): ScabbardError {
  const message = `This is not an Aseprite export that Scabbard can read: ${cause}. ${HOW_TO_EXPORT}`;
  return new ScabbardError('INVALID_ARGUMENT', message, { problems });
}

function objectionTo({ frames, meta: { frameTags, slices, layers } }: AsepriteExport): string | undefined {
  const names = frames.map(({ filename }) => filename);
  if (layers.filter(({ name }) => names.some((each) => each.includes(` (${name})`))).length > 1) {
    return 'each layer has frames of its own';
  }
  const { w, h } = frames[0]!.sourceSize;
  if (frames.some(({ sourceSize }) => sourceSize.w !== w || sourceSize.h !== h)) {
    return 'its frames come from sprites of different sizes';
  }
  const numbered = names.map((name) => /^(.* )(\d+)\.ase(?:prite)?$/.exec(name));
  const gap = numbered.findIndex((next, i) => {
    const last = numbered[i - 1];
    return next && last && next[1] === last[1] && Number(next[2]) > Number(last[2]) + 1;
  });
  if (gap >= 0 && frameTags.length + slices.length > 0) return `a frame is missing before ${describeValue(names[gap])}`;

  const outside = frameTags.find(({ from, to }) => from > to || to >= frames.length);
  if (!outside) return undefined;
  const { name, from, to } = outside;
  return `the tag ${describeValue(name)} is on frames ${from} to ${to}, but the sheet has 0 to ${frames.length - 1}`;
}

/** @internal */
export function readAsepriteExport(json: unknown): AsepriteExport {
  if (typeof json !== 'object' || json === null)
    throw notAnExport(`expected parsed JSON, found ${describeValue(json)}`);
  const { frames, meta } = json as { frames?: unknown; meta?: unknown };
  if (typeof frames !== 'object' || frames === null) throw notAnExport('it has no "frames"');
  const inOrder = Array.isArray(frames)
    ? frames
    : Object.entries(frames).map(([filename, each]) => ({ filename, ...each }));

  let checked: AsepriteExport;
  try {
    checked = check(exported, { frames: inOrder, meta }, 'The export');
  } catch (error) {
    const { problems } = error as ScabbardError;
    throw notAnExport(formatProblem(problems[0]!), problems);
  }
  const objection = objectionTo(checked);
  if (objection) throw notAnExport(objection);

  const names = checked.meta.frameTags.map(({ name }) => name);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice === undefined) return checked;
  const message = `Two tags are named ${describeValue(twice)}. Each becomes a move, so rename one in Aseprite.`;
  throw new ScabbardError('INVALID_ARGUMENT', message);
}
