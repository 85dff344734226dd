/** A list of what `make` gives for each index. */
export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
