// The header of a move file. Components, packs and the editor all read it.
export const MOVE_FORMAT = 'scabbard-moves';
export const MOVE_VERSION = 1;
