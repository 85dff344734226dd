// Two paths can name one file: with or without "./", and with accents composed (NFC) or, as on macOS, decomposed (NFD).

export function withoutDotSteps(path: string): string {
  return path
    .split('/')
    .filter((step) => step !== '.')
    .join('/');
}

const keyOf = (path: string) => withoutDotSteps(path).normalize('NFC');

/** The one of `names` that names the same file. An exact match comes first. */
export function sameNameIn(name: string, names: readonly string[]): string | undefined {
  const key = keyOf(name);
  return names.includes(name) ? name : names.find((each) => keyOf(each) === key);
}
