// What the screens ask of the game's art.

/** A PNG of frames side by side, to be shown at a whole multiple of its size. */
export interface Picture {
  readonly url: string;
  /** Of one frame. */
  readonly width: number;
  readonly height: number;
  readonly frames: number;
}

/** Every id gets a picture, whatever pack it comes from. */
export interface Pictures {
  knight(integrity: number, loadoutId?: string): Picture;
  companion(id: string): Picture;
  emblem(cardId: string, tags: readonly string[]): Picture;
  /** An arch, with a glimpse of a route behind it. */
  door(look: string): Picture;
  icon(name: string): Picture;
  logo(): Picture;
  backdrop(name: 'title' | 'lounge'): Picture;
}
