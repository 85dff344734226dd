const littleEndian = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

/** Text as Windows tools save it, each with a byte-order mark. */
export const ENCODINGS = [
  ['UTF-16 LE', littleEndian],
  ['UTF-16 BE', (text) => littleEndian(text).swap16()],
  ['UTF-8', (text) => Buffer.from(`\uFEFF${text}`)],
];
