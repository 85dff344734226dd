/** Something that a player should be told about their save. Codes are stable; messages may improve. */
export interface SaveNotice {
  readonly code:
    | 'damaged'
    | 'edited'
    | 'newer_format'
    | 'upgraded'
    | 'packs_changed'
    | 'rules_changed'
    | 'renamed'
    | 'left_out'
    | 'adjusted'
    | 'stage_restarted';
  /** Of the pack, card, stage or other definition that it concerns. */
  readonly id?: string;
  readonly message: string;
}

export type Notify = (notice: SaveNotice) => void;
