// Outlines on a 16 by 16 grid.
const COPY = 'M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3';
const BIN = 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9';
const PLUS = 'M8 3v10M3 8h10';

const PATHS: Readonly<Record<string, string>> = {
  open: 'M1.5 3.5h4.5l1.5 2h7v7.5h-13z',
  save: 'M8 2v8M4.5 7L8 10.5 11.5 7M2.5 11v2.5h11V11',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3',
  select: 'M3.5 2l9 6.5-4.2.8L6 13.5z',
  boxes: 'M2.5 3.5h11v9h-11z',
  hurtboxes: 'M2.5 3.5h11v9h-11z',
  anchor: 'M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4M8 4a4 4 0 100 8 4 4 0 000-8',
  onion: 'M6 4a4 4 0 100 8 4 4 0 000-8M9.5 4a4 4 0 011 7.9',
  grid: 'M2 5.5h12M2 10.5h12M5.5 2v12M10.5 2v12',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  play: 'M4.5 2.5v11l9-5.5z',
  pause: 'M5 3v10M11 3v10',
  try: 'M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z',
  previous: 'M12 3.5v9L6 8zM3.5 3.5v9',
  next: 'M4 3.5v9L10 8zM12.5 3.5v9',
  carry: 'M1.5 4.5h5v7h-5zM9 8h5.5M12 5.5L14.5 8 12 10.5',
  addFrame: PLUS,
  addMove: PLUS,
  duplicateFrame: COPY,
  duplicateMove: COPY,
  deleteFrame: BIN,
  deleteMove: BIN,
  deleteBox: BIN,
};

export function Icon({ name }: { name: string }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
