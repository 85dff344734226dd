/** Someone else's text, fit for a line of output: it cannot end the line, move the cursor or turn the text around. */
export function oneLine(text: string): string {
  return text.replace(/\r\n|[\t\n\p{Zl}\p{Zp}]/gu, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
