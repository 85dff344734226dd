// Follows the tutorial as a reader does: a `ts` block goes at the end of the file, and a `diff` block changes it.
import { readFileSync } from 'node:fs';

function applyDiff(code, diff) {
  const without = (sign) => diff.replace(new RegExp(`^[${sign}].*\n`, 'gm'), '').replace(/^./gm, '');
  const parts = code.split(without('+'));
  if (parts.length !== 2) throw new Error(`This change fits the code in ${parts.length - 1} places:\n${diff}`);
  return parts.join(without('-'));
}

/** The whole of `src/main.ts` after each numbered step. */
export function tutorialSteps() {
  const sections = readFileSync('docs/tutorial.md', 'utf8').split(/^## /m);
  let code = '';
  return sections
    .filter((section) => /^\d/.test(section))
    .map((section) => {
      for (const [, language, block] of section.matchAll(/^```(ts|diff)\n(.*?)^```/gms))
        code = language === 'ts' ? `${code}${block}\n` : applyDiff(code, block);
      return code;
    });
}
