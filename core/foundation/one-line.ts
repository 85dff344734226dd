/** Makes untrusted text safe for one line of output: no line breaks, terminal escapes or bidirectional controls. */
export function oneLine(text: string): string {
  return text.replace(/\r\n|[\t\n\p{Zl}\p{Zp}]/gu, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
