/** The edits from one word to another, where swapping two neighbours is one edit. */
function editDistance(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = above[j - 1]! + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row.push(Math.min(replaced, above[j]! + 1, row[j - 1]! + 1, isSwap ? twoAbove[j - 2]! + 1 : Infinity));
    }
    [twoAbove, above] = [above, row];
  }
  return above[to.length]!;
}

const MOST_EDITS = 3;
const LETTERS_FOR_AN_EDIT = 3;
/** Keeps a pack with many mistakes among many ids from taking time by their product. */
const MOST_COMPARISONS = 2000;

function plain(word: string): string {
  return word
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The known name that a mistaken one was probably meant to be. Case and separators cost nothing. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const wanted = plain(name);
  let limit = Math.min(MOST_EDITS, Math.max(1, Math.floor(wanted.length / LETTERS_FOR_AN_EDIT)));
  let comparisons = 0;
  let best: string | undefined;
  for (const candidate of known) {
    const word = plain(candidate);
    if (Math.abs(word.length - wanted.length) > limit) continue;
    if (++comparisons > MOST_COMPARISONS) break;
    const distance = editDistance(wanted, word);
    if (distance <= limit) [best, limit] = [candidate, distance - 1];
  }
  return best;
}
