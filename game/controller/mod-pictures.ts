// A picture that breaks a limit is left out, and never costs its mod: a pack may declare assets for other games too.
import type { Pack } from 'excalibur-scabbard/core';
import tuning from '../data/tuning.json';

const { mostPictures, largestKb, largestSide, mostFrames } = tuning.modPictures;

export const PNG_URL = /^data:image\/png;base64,[\w+/]+=*$/;
/** A PNG begins with these, and then has its width and its height. */
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';

/** As a pack's own files are matched: without "./", and however accents are stored. */
const keyOf = (path: string) => path.replace(/(?<=^|\/)\.\//g, '').normalize('NFC');

/** The size is read from the header, because a small file can unpack to a huge picture. */
async function readPicture(file: File): Promise<string> {
  if (file.size > largestKb * 1000) throw new Error(`it takes up more than ${largestKb} kB`);
  const bytes = await file.arrayBuffer();
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join('');
  if (!binary.startsWith(PNG_START) || bytes.byteLength < PNG_START.length + 8) throw new Error('it is not a PNG');
  const header = new DataView(bytes, PNG_START.length);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  if (height > largestSide || width % height !== 0 || width / height > mostFrames) {
    throw new Error(
      `it is ${width} × ${height}, and not a row of 1 to ${mostFrames} squares of up to ${largestSide} pixels`,
    );
  }
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) throw new Error('it is damaged');
  image.close();
  return `data:image/png;base64,${btoa(binary)}`;
}

function assetsOf(pack: Pack): [id: string, path: string | undefined][] {
  return [pack, ...Object.values(pack.source?.included ?? {})].flatMap(({ assets }) => Object.entries(assets ?? {}));
}

/**
 * A checked pack's assets as data URLs by id, and a line for each that is left out.
 * @param files What its folder holds, by path.
 */
export async function readPictures(pack: Pack, files: ReadonlyMap<string, File>) {
  const byKey = new Map([...files].map(([path, file]) => [keyOf(path), file]));
  const pictures = new Map<string, string>();
  const leftOut: string[] = [];
  for (const [id, path = ''] of assetsOf(pack)) {
    try {
      const file = byKey.get(keyOf(path));
      if (!file) throw new Error("it is not among the chosen files. Add the pack's whole folder");
      if (pictures.size === mostPictures) throw new Error(`a mod has at most ${mostPictures} pictures`);
      pictures.set(id, await readPicture(file));
    } catch (error) {
      leftOut.push(`${path} is not shown: ${(error as Error).message}.`);
    }
  }
  return { pictures: Object.fromEntries(pictures), leftOut };
}
