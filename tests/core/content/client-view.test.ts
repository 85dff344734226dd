import { describe, expect, it } from 'vitest';
import { createRegistry, parseClientView } from '../../../core/index.js';
import { base, card, enemy, errorOf, linesOf, pack } from './support.js';

const { clientView } = createRegistry([
  base,
  pack('mod', {
    sacrifices: [card('vigil', { triggers: [{ on: 'kill', do: [{ op: 'heal', amount: 1 }] }] })],
    enemies: [enemy('ghoul')],
    assets: { ghoul: 'art/ghoul.png' },
    aliases: { enemies: { zombie: 'ghoul' } },
    text: { fr: { title: '<b>Suif</b>' } },
  }),
]);

describe('the client view', () => {
  it('has names, text, stats and asset paths, and no triggers, aliases or dependencies', () => {
    expect(clientView).toMatchObject({
      enemies: [{ displayName: 'ghoul', maxHp: 10 }],
      assets: [{ pack: 'mod', path: 'art/ghoul.png' }],
      text: { fr: { title: '<b>Suif</b>' } },
    });
    expect(clientView.sacrifices[0]).not.toHaveProperty('triggers');
    expect(JSON.stringify(clientView)).not.toMatch(/"op"|zombie|dependencies/);
  });

  it('comes back equal and frozen, from text or from a value that it leaves alone', () => {
    const text = JSON.stringify(clientView);
    const value = JSON.parse(text);
    for (const parsed of [parseClientView(text), parseClientView(value)]) {
      expect(parsed).toEqual(clientView);
      expect(Object.isFrozen(parsed.enemies[0].moves)).toBe(true);
    }
    expect(Object.isFrozen(value.enemies[0])).toBe(false);
  });

  it.each([
    [{ assets: [{ id: 'a', pack: 'mod', path: 'javascript:alert(1)' }] }, 'assets[0].path'],
    [{ sacrifices: [{ ...clientView.sacrifices[0], triggers: [] }] }, 'sacrifices[0].triggers'],
    [{ enemies: [enemy('a', { displayName: 'x'.repeat(121) })] }, 'Expected at most 120 characters'],
    [{ enemies: 3 }, 'enemies: Expected a list'],
    [{ formatVersion: '1' }, 'formatVersion'],
    [{ format: 'other' }, 'Expected a client view'],
    [{ script: 'x' }, 'script: Unknown field'],
  ])('is refused when tampered with, case %#', (change, message) => {
    expect(linesOf(errorOf(() => parseClientView({ ...clientView, ...change })))).toEqual([
      expect.stringContaining(message),
    ]);
  });

  it('from a newer release says so, whatever else it holds', () => {
    expect(errorOf(() => parseClientView({ ...clientView, formatVersion: 2, shops: [] })).code).toBe('NEWER_FORMAT');
  });

  it('is refused when it is cut short or nested past the limit', () => {
    expect(errorOf(() => parseClientView(JSON.stringify(clientView).slice(0, -1))).message).toContain('closing }');
    expect(errorOf(() => parseClientView('['.repeat(9999))).code).toBe('LIMIT_EXCEEDED');
  });
});
