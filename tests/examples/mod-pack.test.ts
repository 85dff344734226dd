import { createRegistry } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import { packs } from './modded-packs.js';

describe('the mod pack', () => {
  it('translates its names, and falls back for the rest', () => {
    const registry = createRegistry(packs);
    expect(registry.text('enemies.hive.drone.displayName', 'fr-CA')).toBe('Bourdon des cryptes');
    expect(registry.text('statuses.hive.honeyed.displayName', 'fr-CA')).toBe('Honeyed');
  });
});
