import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('the manual stays under 30,000 words, as `wc -w docs/*.md` counts them', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const words = pages.flatMap((name) => readFileSync(`docs/${name}`, 'utf8').match(/\S+/g));
  expect(pages).toContain('embedding.md');
  expect(words.length).toBeLessThan(30_000);
});
