import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 with a byte-order mark. Nothing if letters were lost, as they are from a file in a code page. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = legacyHookDecode(bytes);
  return text.includes('\uFFFD') && !isUtf8(bytes) ? undefined : text;
}
