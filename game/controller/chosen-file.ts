import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** Unlike `file.text()`, it also reads UTF-16 by its byte-order mark, as Windows tools write it. */
export async function readChosenFile(file: File): Promise<string> {
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}
