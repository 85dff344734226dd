// An artist exports again and again. Each import brings the new pictures and timing, and keeps what was set here.
import { castDraft } from 'immer';
import type { FrameOptions } from '../../../core/combat/frames.js';
import type { importAseprite } from '../../../engine-plugin/moves/aseprite.js';
import { anchorOf } from '../../../engine-plugin/moves/sheet.js';
import type { MoveFile } from './document.js';
import { moveAnchor, NEW_MOVE } from './edits.js';
import type { Edit } from './history.js';

type Imported = ReturnType<typeof importAseprite>;

/** The moves whose frames cannot be matched with the export's one for one, and so are replaced. */
export function replacedMoves({ attacks }: MoveFile, imported: Imported): string[] {
  return Object.entries(imported.attacks)
    .filter(([name, { frames }]) => Object.hasOwn(attacks, name) && attacks[name]!.frames?.length !== frames.length)
    .map(([name]) => name);
}

export const mergeAseprite =
  (imported: Imported): Edit =>
  (work) => {
    const { file } = work;
    const replaced = replacedMoves(file, imported);
    // The export's boxes are measured from its own anchor, so the two are joined there.
    const { anchor } = file.sheet;
    const kept = anchor && { ...anchor };
    file.sheet = castDraft({ ...imported.sheet, ...(kept && { anchor: kept }) });
    moveAnchor(anchorOf(imported.sheet))(work);

    for (const [name, { frames }] of Object.entries(imported.attacks)) {
      if (!Object.hasOwn(file.attacks, name)) file.attacks[name] = { ...NEW_MOVE };
      const move = file.attacks[name]!;
      const launchesAt = move.frames?.findIndex(({ launches }) => launches) ?? -1;
      const before = replaced.includes(name) ? [] : (move.frames ?? []);
      const sliced = (['boxes', 'hurtboxes'] as const).filter((list) => frames.some((frame) => frame[list]));
      move.frames = frames.map((frame, i) => {
        const own: { -readonly [Field in keyof FrameOptions]?: FrameOptions[Field] } = { ...before[i] };
        for (const list of sliced) delete own[list];
        return castDraft({ ...own, ...structuredClone(frame) });
      });
      // Without a frame to launch it, the move could not keep its projectile.
      if (launchesAt >= 0) move.frames[Math.min(launchesAt, frames.length - 1)]!.launches = true;
      file.sprites[name] = imported.sprites[name]!;
    }
    if (kept) moveAnchor(kept)(work);
  };
