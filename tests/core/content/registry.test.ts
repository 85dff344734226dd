import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ENGINE_VERSION } from '../../../core/content/engine-version.js';
import { createRegistry, parsePack } from '../../../core/index.js';
import { version } from '../../../package.json';
import { altar, base, boss, card, enemy, errorOf, pack, problemsWith } from './support.js';

const idsOf = (list) => list.map(({ id }) => id);
const withBase = (...packs) => createRegistry([base, ...packs]);
const needing = (id, ...dependencies) => pack(id, {}, { dependencies });

describe('manifests', () => {
  it('load dependencies first, then by priority, then by id', () => {
    const registry = withBase(
      pack('late', {}, { priority: 5 }),
      pack('eager', {}, { priority: -9, dependencies: ['late'] }),
      pack('b'),
      pack('a'),
      pack('alone', {}, { dependencies: {} }),
    );
    expect(idsOf(registry.packs)).toEqual(['alone', 'base', 'a', 'b', 'late', 'eager']);
  });

  it.each([
    ['Expected a version such as 1.0.0', [pack('a', {}, { version: '1.0' })]],
    ['Expected a range of versions', [pack('a', {}, { dependencies: { base: 'newest' } })]],
    ['Expected an object or a list', [pack('a', {}, { dependencies: 'base' })]],
    [`Expected Scabbard <0.0.1, but this is ${version}`, [pack('a', {}, { engine: '<0.0.1' })]],
    ['Expected "base" ^2.0.0, but 1.0.0 is loaded', [pack('a', {}, { dependencies: { base: '^2.0.0' } })]],
    ['the two conflict', [pack('a', {}, { conflicts: ['b'] }), pack('b')]],
    ['Expected only one pack with the id "a"', [pack('a'), pack('a')]],
    ['(found b → c → b)', [needing('a', 'b'), needing('b', 'c'), needing('c', 'b')]],
    ['(found a → a)', [needing('a', 'a')]],
  ])('are refused with: %s', (message, packs) => {
    expect(problemsWith(...packs)).toEqual([expect.stringContaining(message)]);
  });

  it('conflict only with the versions that they name', () => {
    expect(withBase(pack('a', {}, { conflicts: { b: '<1.0.0', absent: '*' } }), pack('b')).packs).toHaveLength(3);
  });

  it.each(['0.1', '^0.1.0', '0.1.0', '<0.2'])('that were made for Scabbard %s still load', (engine) => {
    expect(withBase(pack('a', {}, { engine })).packs).toHaveLength(2);
  });

  it("are held against the package's own version", () => expect(ENGINE_VERSION).toBe(version));
});

describe('the balance', () => {
  it('takes the named fields of dependants, and the last to load wins', () => {
    const { balance } = withBase(
      pack('a', { balance: { start: { maxHp: 300 } } }, { priority: 1 }),
      pack('b', { balance: { start: { maxHp: 200, attack: 7 } } }),
    );
    expect(balance).toEqual({ ...base.balance, start: { ...base.balance.start, maxHp: 300, attack: 7 } });
  });

  it('cannot be overridden by a pack that does not depend on it', () => {
    const stranger = pack('a', { balance: { start: { maxHp: 300 } } }, { dependencies: {} });
    expect(problemsWith(stranger)).toEqual([expect.stringContaining('Expected "base" among the dependencies')]);
  });
});

describe('a registry', () => {
  const world = pack('world', {
    enemies: [enemy('ghoul', { displayName: 'Ghoul' })],
    bosses: [boss('sexton')],
    companions: [{ id: 'pip', displayName: 'Pip', freedBy: 'sexton', portrait: 'pip', chapters: [{ text: 'Once' }] }],
    assets: { pip: 'art/pip.png' },
    stages: [altar('first'), altar('last')],
    aliases: { enemies: { zombie: 'corpse', corpse: 'ghoul' } },
    text: { en: { title: 'Title', quit: 'Quit' }, pt: { title: 'Título', 'enemies.zombie.displayName': 'Carniçal' } },
  });
  const mods = [
    pack('a', { stages: [altar('a2', 'a1'), altar('a1', 'first')], text: { 'pt-BR': { quit: 'Sair' } } }),
    pack('b', { stages: [altar('b1', 'first')], balance: { start: { attack: 1 } }, sacrifices: [card('b')] }),
    pack('z', { stages: [{ id: 'end', kind: 'wave', spawns: [{ enemy: 'zombie' }] }], sacrifices: [card('z')] }),
  ];
  const registry = withBase(world, ...mods);

  it('plays stages in load order, each with its followers straight after it', () => {
    expect(idsOf(registry.stages)).toEqual(['first', 'a1', 'a2', 'b1', 'last', 'end']);
  });

  it('follows chains of aliases, for saves and for packs that still use an old id', () => {
    const resolved = ['zombie', 'ghoul', 'nobody'].map((id) => registry.resolveAlias('enemies', id));
    expect(resolved).toEqual(['ghoul', 'ghoul', undefined]);
    expect(registry.stages.at(-1).spawns[0].enemy).toBe('ghoul');
  });

  it.each([
    ['quit', 'pt-BR', 'Sair'],
    ['title', 'PT-br', 'Título'],
    ['quit', 'pt', 'Quit'],
    ['title', undefined, 'Title'],
    ['enemies.ghoul.displayName', 'pt-BR', 'Carniçal'],
    ['enemies.ghoul.displayName', 'ja', 'Ghoul'],
    ['companions.pip.chapters.0.text', 'ja', 'Once'],
    ['companions.pip.chapters.1.text', 'ja', undefined],
  ])('gives %s in %s as %s', (key, locale, expected) => expect(registry.text(key, locale)).toBe(expected));

  it('knows which pack each asset belongs to', () => {
    expect(registry.assets.get('pip')).toEqual({ id: 'pip', pack: 'world', path: 'art/pip.png' });
  });

  it('cannot be changed, and leaves its packs as they were', () => {
    expect(() => registry.enemies.delete('ghoul')).toThrow('frozen');
    expect(() => registry.enemies.get('ghoul').tags.push('x')).toThrow(TypeError);
    expect(() => registry.balance.gain.byStrength.pop()).toThrow(TypeError);
    expect(mods[2].stages[0].spawns).toEqual([{ enemy: 'zombie' }]);
    expect([base.balance.gain.byStrength, world.companions[0].chapters].some(Object.isFrozen)).toBe(false);
  });

  it('is the same for any order of its packs, and so are its problems', () => {
    const packs = [base, world, ...mods];
    const faulty = [pack('x', { enemies: [enemy('ghoul')] }), pack('y', { enemies: [7] })];
    const all = [...packs, ...faulty];
    const { message } = errorOf(() => createRegistry(all));
    fc.assert(
      fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (shuffled) => {
        const { clientView } = createRegistry(shuffled.filter((each) => packs.includes(each)));
        expect(JSON.stringify(clientView)).toBe(JSON.stringify(registry.clientView));
        expect(errorOf(() => createRegistry(shuffled)).message).toBe(message);
      }),
      { seed: 7, numRuns: 25 },
    );
  });
});

describe("a pack's hash", () => {
  const content = { sacrifices: [card('a'), card('b')], text: { en: { x: '1', y: '2' } } };
  const hashOf = (mod) => withBase(mod).packs[1].hash;
  const hash = hashOf(pack('mod', content));

  it('stays what it has been, because saves and replays record it', () =>
    expect(hash).toMatchInlineSnapshot(`"686ccd719540fee3"`));

  it('ignores formatting, the order of keys and the split into files', () => {
    const reversed = (fields) => Object.fromEntries(Object.entries(fields).reverse());
    const main = pack('mod', { $schema: 'x', include: ['b.json'], sacrifices: [card('a')], text: { en: { y: '2' } } });
    const rest = { text: { en: { x: '1' } }, sacrifices: [reversed(card('b'))], enemies: [] };
    expect(hashOf(parsePack({ 'pack.json': JSON.stringify(main, null, 4), 'b.json': JSON.stringify(rest) }))).toBe(
      hash,
    );
  });

  it('changes with any value', () => {
    expect(hashOf(pack('mod', { ...content, sacrifices: [card('a'), card('b', { strength: 2 })] }))).not.toBe(hash);
    expect(hashOf(pack('mod', { ...content, text: { en: { x: '1', y: '3' } } }))).not.toBe(hash);
  });
});
