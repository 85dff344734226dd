// The words and the source beside the game.
import { type DamageResult, explainDamage } from 'excalibur-scabbard/core';
import { type RecipeId, RECIPES } from '../data/index.js';

const SOURCES = import.meta.glob<string>('../recipes/*.ts', { query: '?raw', import: 'default', eager: true });

/** Each group is named for its class in the style sheet. */
const TOKENS =
  /(?<comment>\/\/.*)|(?<string>'[^']*')|(?<keyword>\b(?:as|const|declare|else|export|extends|for|from|function|if|import|interface|module|new|of|return|type|typeof)\b)|(?<number>\b(?:\d[\d.]*|true|false|Infinity)\b)|(?<type>\b[A-Z]\w*)|(?<call>\w+(?=\())|\w+|[^]/g;

export const find = <T extends HTMLElement>(selector: string) => document.querySelector<T>(selector)!;

const create = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]>) =>
  Object.assign(document.createElement(tag), fields);

function highlight(source: string): (Node | string)[] {
  return [...source.matchAll(TOKENS)].map(({ 0: textContent, groups = {} }) => {
    const className = Object.keys(groups).find((name) => groups[name]);
    return className ? create('span', { className, textContent }) : textContent;
  });
}

const links = Object.entries(RECIPES).map(([id, { title }]) => create('a', { href: `#${id}`, textContent: title }));
find('nav').append(...links);

export function showRecipe(id: RecipeId): void {
  const { title, hint, action = '', cast } = RECIPES[id];
  const file = `recipes/${id}.ts`;
  find('#working').textContent = '';
  // A restart leaves the source alone, since some of it may be selected.
  if (find('#file').textContent === file) return;
  for (const link of links) link.ariaCurrent = String(link.hash === `#${id}`);
  find('#title').textContent = title;
  find('#hint').textContent = hint;
  find('#action').textContent = action;
  find('#act').hidden = !action;
  find('#move').hidden = !cast.hero;
  find('#file').textContent = file;
  find('code').replaceChildren(...highlight(SOURCES[`../${file}`]!));
}

export function showWorking(cause: string, target: string, result: DamageResult): void {
  const { steps, verdict } = explainDamage(result);
  find('#working').textContent = [`${cause} → ${target}. ${verdict}`, ...steps].join('\n');
}
