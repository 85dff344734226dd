// Which folder may import which, as docs/architecture.md describes it.
import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';

const CORE_LAYERS = ['foundation', 'physics', 'combat', 'rules', 'actors', 'content', 'run', 'records'];

/** For the parts of a game: the sibling folders that each may import. Other folders are open to all. */
const GAME_LAYERS = {
  data: [],
  model: ['data'],
  view: ['data', 'model'],
  ui: ['data', 'model'],
  controller: ['data', 'model'],
};

function packageProblem(from, name) {
  const [top, layer] = from;
  const shipsToBrowsers = ['core', 'engine-plugin', 'data', 'game'].includes(top);
  if (shipsToBrowsers && isBuiltin(name)) return `${top}/ must run without Node`;
  if (name.startsWith('@dimforge/') && shipsToBrowsers && layer !== 'physics')
    return 'only core/physics imports Rapier';
  if (top === 'core' && layer === 'combat' && ['zod', 'immer', 'semver'].includes(name))
    return 'a game that wants only hits must not download it';
  if (top === 'core' && name.startsWith('excalibur')) return 'core/ must run without Excalibur';
  if (top !== 'tests' && from.includes('model') && name === 'excalibur') return 'a model must run without Excalibur';
}

function coreProblem(from, to) {
  const [[, layer], [top, target]] = [from, to];
  if (from.join('/') === 'core/combat/balance.ts' && to.join('/') === 'data/base/balance.json') return;
  if (top !== 'core') return 'core/ imports nothing outside itself';
  if (layer === 'index.ts') return;
  if (layer === 'net') return ['net', 'foundation'].includes(target) ? undefined : 'core/net imports only foundation';
  const rank = CORE_LAYERS.indexOf(target);
  if (rank < 0 || rank > CORE_LAYERS.indexOf(layer)) return `core/${layer} imports only the layers below it`;
}

function gameProblem(from, to, rootLength) {
  const root = from.slice(0, rootLength).join('/');
  if (to.slice(0, rootLength).join('/') !== root) return `${root} imports the package by name, like any other game`;
  const [layer, target] = [from[rootLength], to[rootLength]];
  if (layer !== target && layer in GAME_LAYERS && target in GAME_LAYERS && !GAME_LAYERS[layer].includes(target)) {
    return `${layer}/ may not import ${target}/`;
  }
}

function fileProblem(from, to) {
  if (to.includes('utils')) return 'name a folder for what it holds';
  switch (from[0]) {
    case 'core':
      return coreProblem(from, to);
    case 'engine-plugin':
      return ['engine-plugin', 'core', 'data'].includes(to[0]) ? undefined : 'the plugin imports only core/ and data/';
    case 'game':
      return gameProblem(from, to, 1);
    case 'examples':
      return gameProblem(from, to, from.length > 2 ? 2 : 1);
    case 'tools':
      if (from[1] === 'host' && to.join('/') === 'game/model/lounge.js') return undefined;
      return ['game', 'tests'].includes(to[0]) ? `tools/ may not import ${to[0]}/` : undefined;
  }
}

export const layers = {
  create(context) {
    const from = relative(context.cwd, context.filename).split(sep);
    const check = ({ source }) => {
      const name = source?.value;
      if (typeof name !== 'string') return;
      const problem = name.startsWith('.')
        ? fileProblem(from, posix.join(...from, '..', name).split('/'))
        : packageProblem(from, name);
      if (problem) context.report({ node: source, message: `Cannot import '${name}': ${problem}.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
