import { createRegistry, parseClientView, validateSacrifice } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, it } from 'vitest';

const registry = createRegistry([basePack, tallowPack]);

describe('the shipped packs', () => {
  it('are the same whether imported or read from their folders', () => {
    const folders = ['base', 'tallow'].map((id) => readPack(new URL(`../../../data/${id}`, import.meta.url)));
    expect(createRegistry(folders).packs).toEqual(registry.packs);
  });

  it('have only valid cards', () => {
    expect(registry.sacrifices.size).toBeGreaterThan(0);
    expect([...registry.sacrifices.values()].flatMap(validateSacrifice)).toEqual([]);
  });

  it('give a view that a client accepts', () => {
    expect(parseClientView(JSON.stringify(registry.clientView))).toEqual(registry.clientView);
  });
});
