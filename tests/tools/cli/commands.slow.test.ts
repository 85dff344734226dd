// The commands, run in this process. What only a real process shows is in tests/package/cli.test.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { answerTo, operationOf, wantsJson } from '../../../tools/cli/program.js';
import { playCommand } from '../../../tools/simulator/play-row.js';
import { card, frozenBase } from '../../support/packs.js';
import { pitPack, scratch } from '../../support/pit.js';

const ask = async (...args) => (await answerTo(args)).fields;
const failureOf = (...args) => answerTo(args).then(expect.unreachable, (error) => error);
const pit = (at) => ['--pack', at('base.json'), '--pack', at('pit.json')];
const manifest = (id, ...dependencies) => ({ id, version: '1.0.0', dependencies });
const CALCULATION = ['scene', 'relation', 'signals', 'equation', 'steps', 'result', 'verdict'];
const expectCalculation = ({ calculation }) => expect(Object.keys(calculation).sort()).toEqual(CALCULATION.toSorted());

it.each([
  [['ping'], 'Protocol  0.1'],
  [['validate', 'examples/mod-pack'], 'No problems, checked against base'],
  [['preview', 'hive.honeycomb', '--pack', 'examples/mod-pack', '--working'], /Max HP +100 +85 +-15.*gain = /s],
  [['play', '--tick-limit', '1'], /Outcome +timeout in /],
  [['merge', 'tests/fixtures/simulator/shard-1.json'], /Stage +Reached.*Win rate +25\.0%/s],
])('%j answers people with %s', async (args, words) => {
  expect((await answerTo(args)).text).toMatch(words);
});

describe('usage', () => {
  it.each(['1e3', '-1', '+1', '1.0', ' 1', '0x10', '', '9007199254740992'])(
    'refuses the integer "%s"',
    async (text) => {
      expect(await failureOf('play', '--seed', text)).toMatchObject({
        code: 'INVALID_ARGUMENT',
        message: expect.stringContaining('--seed'),
      });
    },
  );

  it.each([
    [[], 'Name a command'],
    [['simulat'], 'Did you mean simulate?'],
    [['ping', 'extra'], 'too many arguments'],
    [['simulate', 'my-pack'], 'Each pack needs a --pack'],
    [['damage'], 'missing required argument'],
    [['play', '--sede', '1'], 'scabbard play --help'],
    [['play', '--skill', 'godly'], 'weak, middling, strong'],
    [['play', '--cards', 'build:nothing'], 'build:flame'],
    [['simulate', '--runs', '0'], 'from 1 to 100000'],
    [['simulate', '--shard', '0/2'], 'I from 1 to N'],
    [['simulate', '--runs', '2', '--shard', '1/3'], 'at most --runs'],
    [['serve', '--port', '0', '--allow-origin', '*'], 'an origin such as'],
  ])('%j says "%s"', async (args, words) => {
    expect(await failureOf(...args)).toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: expect.stringContaining(words),
    });
  });

  it('help is an answer, with examples', async () => {
    expect((await answerTo(['help', 'simulate'])).text).toMatch(/--shard.*Examples/s);
    expect((await answerTo(['merge', '--help'])).text).toContain('Usage: scabbard merge');
  });

  it('docs/cli.md names every command and option', async () => {
    const page = readFileSync('docs/cli.md', 'utf8');
    const commands = (await answerTo(['--help'])).text.split('Commands:')[1].match(/(?<=^ {2})(?!scabbard|help)\w+/gm);
    const helps = await Promise.all(commands.map((name) => answerTo(['help', name])));
    const options = helps.flatMap(({ text }) => text.match(/--[a-z-]+/g));
    expect(commands).toHaveLength(12);
    expect([...commands, ...options].filter((word) => !page.includes(word))).toEqual([]);
  });

  it('--json counts anywhere before --', () => {
    expect(
      [
        ['--json', 'ping'],
        ['ping', '--json'],
        ['preview', '--', '--json'],
      ].map(wantsJson),
    ).toEqual([true, true, false]);
    expect(operationOf(['--json', 'play', '--seed', '1'])).toBe('play');
  });
});

describe('which packs are loaded', () => {
  const extra = { manifest: manifest('extra', 'base'), sacrifices: [card('spare')] };
  const FILES = {
    'extra.json': extra,
    'sequel.json': pitPack({
      manifest: manifest('sequel', 'tallow'),
      enemies: [],
      bosses: [],
      companions: [],
      attacks: [],
      stages: [{ id: 'encore', kind: 'sacrifice' }],
    }),
    'alone.json': {
      ...frozenBase,
      ...pitPack({ manifest: manifest('alone') }),
      attacks: [...frozenBase.attacks, ...pitPack().attacks],
    },
  };

  it.each([
    [[], ['base', 'tallow', 'descent']],
    [['extra.json'], ['base', 'extra', 'tallow', 'descent']],
    [['pit.json'], ['base', 'pit']],
    [
      ['pit.json', 'extra.json'],
      ['base', 'extra', 'pit'],
    ],
    [['sequel.json'], ['base', 'tallow', 'sequel']],
    [['alone.json'], ['alone']],
  ])('%j plays as %j', async (files, ids) => {
    const at = scratch(FILES);
    const { packs } = await ask('play', '--tick-limit', '1', ...files.flatMap((file) => ['--pack', at(file)]));
    expect(packs.map(({ id }) => id)).toEqual(ids);
  });

  it('a pack with a bundled id takes its place', async () => {
    const { packs } = await ask('validate', 'data/tallow');
    expect(packs.map(({ id, isBundled }) => [id, isBundled])).toEqual([
      ['base', true],
      ['tallow', false],
    ]);
  });

  it.each([
    [[], ['--no-descent']],
    [['--pack', 'data/tallow'], ['--descent']],
  ])('the command that is printed for a run with %j and %j plays it again', async (packs, flags) => {
    const first = await ask('play', '--tick-limit', '60', ...packs, ...flags);
    const [, ...args] = playCommand(first, first.seed).split(' ');
    expect(await ask(...args, ...packs)).toMatchObject({ packs: first.packs, hash: first.hash });
  });

  it('--no-tallow leaves Tallow out', async () => {
    const at = scratch(FILES);
    expect((await failureOf('play', '--no-tallow', '--pack', at('extra.json'))).message).toContain('no stages');
  });
});

describe('validate', () => {
  const orbiter = { ...pitPack().enemies[0], id: 'orbiter', behaviour: 'orbit' };

  it("reports every file's problems at once, the Arena's among them, each with its file and path", async () => {
    const at = scratch({
      'broken.json': '{ "manifest": ',
      'needy.json': { manifest: manifest('needy', 'broken') },
      'game/pack.json': { ...pitPack({ sacrifices: [card('odd', { strenght: 2 })] }), include: ['more/foes.json'] },
      'game/more/foes.json': {
        enemies: [{ ...orbiter, id: 'frail', maxHp: 0 }, orbiter],
        stages: [{ id: 'void', kind: 'wave' }],
      },
    });
    const { code, problems, message } = await failureOf(
      'validate',
      at('game'),
      at('broken.json'),
      at('needy.json'),
      at('gone'),
    );
    expect(code).toBe('INVALID_PACK');
    expect(problems.map(({ file, path }) => `${file.replace(at('/'), '')} ${path}`).sort()).toEqual([
      'broken.json ',
      'game/more/foes.json enemies[0].maxHp',
      'game/more/foes.json enemies[1].behaviour',
      'game/more/foes.json stages[0].arena',
      'game/pack.json sacrifices[0].strenght',
      'gone ',
    ]);
    expect(message).toContain(`${at('game/more/foes.json')}: enemies[1].behaviour: Expected a registered behaviour`);
  });

  it('says that a move file is no pack', async () => {
    const at = scratch({ 'moves.json': { format: 'scabbard-moves', version: 1, attacks: {} } });
    expect((await failureOf('validate', at('moves.json'))).message).toContain('This is a move file');
  });

  it("asks for the folder when it is given a pack's files one by one", async () => {
    const at = scratch({
      'mod/pack.json': { manifest: manifest('mod', 'base'), include: ['cards.json'] },
      'mod/cards.json': { sacrifices: [card('spare')] },
    });
    expect((await failureOf('validate', at('mod/cards.json'), at('mod/pack.json'))).problems).toEqual([
      { file: at('mod/cards.json'), path: '', message: expect.stringContaining('give the folder') },
    ]);
  });

  it('warns of enemies that would never be met, and of no others', async () => {
    const foe = (id, fields = {}) => ({ ...pitPack().enemies[0], id, ...fields });
    const enemies = [
      foe('drawn', { pools: { depths: 1 }, onDeath: { summons: [{ enemy: 'summoned', limit: 1 }] } }),
      foe('summoned'),
      foe('mistyped', { pools: { detphs: 1 } }),
      foe('forgotten'),
    ];
    const stages = [{ id: 'deep', kind: 'wave', arena: 'pit', spawns: [{ pool: 'depths' }] }];
    const at = scratch({ 'mod.json': { manifest: manifest('mod', 'pit'), enemies, stages } });
    const { fields, text } = await answerTo(['validate', at('mod.json'), ...pit(at)]);
    expect(fields.warnings).toMatchObject([
      { file: at('mod.json'), path: 'enemies[2].pools.detphs', message: expect.stringContaining('mean "depths"?') },
      { path: 'enemies[3]', message: expect.stringContaining('"forgotten" never appears') },
    ]);
    expect(text).toContain('2 warnings:');
  });

  it('knows the behaviours and actions of --module', async () => {
    const locks = [{ id: 'lame', displayName: 'Lame', action: 'sprint' }];
    const at = scratch({
      'game.json': pitPack({ enemies: [...pitPack().enemies, orbiter], locks }),
      'foes.mjs': 'export const behaviours = { orbit() {} };',
      'moves.cjs': 'module.exports = { playerStates: { sprint: { action: {}, step() {} } } };',
    });
    expect((await failureOf('validate', at('game.json'))).problems).toHaveLength(2);
    const modules = ['--module', at('foes.mjs'), '--module', at('moves.cjs')];
    expect(await ask('validate', at('game.json'), ...modules)).toMatchObject({ checkedForArena: true, problems: [] });
  });

  it('knows the interceptors and opcodes of --module, and lists them for a misspelt one', async () => {
    const game = (interceptor) =>
      pitPack({
        loadouts: [{ id: 'kit', displayName: 'Kit', interceptors: [interceptor] }],
        statuses: [{ id: 'hex', permanent: true, triggers: [{ on: 'hit', do: [{ op: 'call', name: 'reap' }] }] }],
      });
    const at = scratch({
      'good.json': game('plate'),
      'bad.json': game('plait'),
      'code.mjs': 'export const interceptors = { plate() {} }, opcodes = { reap() {} };',
    });
    expect((await failureOf('validate', at('good.json'))).problems).toHaveLength(2);
    expect(await ask('validate', at('good.json'), '--module', at('code.mjs'))).toMatchObject({ problems: [] });
    expect((await failureOf('validate', at('bad.json'), '--module', at('code.mjs'))).problems).toMatchObject([
      { path: 'loadouts[0].interceptors[0]', message: expect.stringContaining('(plate), but found "plait"') },
    ]);
  });

  it('leaves the behaviours of a game with its own encounter alone', async () => {
    const at = scratch({ 'own.json': pitPack({ enemies: [orbiter], stages: [{ id: 'street', kind: 'wave' }] }) });
    expect(await ask('validate', at('own.json'))).toMatchObject({ checkedForArena: false });
  });

  it.each([{}, { manifest: 7 }, { manifest: { id: 'x', dependencies: 'base' }, stages: [null, 3], enemies: 'many' }])(
    'finds problems in %j, and does not crash',
    async (pack) => {
      const at = scratch({ 'odd.json': pack });
      const { problems } = await failureOf('validate', at('odd.json'));
      expect(new Set(problems.map(({ file }) => file))).toEqual(new Set([at('odd.json')]));
    },
  );

  it.each([
    ['export const behavior = {};', 'must export "behaviours"'],
    ['export const behaviours = { orbit: 3 };', 'a function as behaviours.orbit'],
    ['export const playerStates = { sprint() {} };', 'a step function as playerStates.sprint'],
    ['throw new Error("no lamp");', 'could not be imported: no lamp'],
  ])('refuses the module %s', async (source, words) => {
    const at = scratch({ 'code.mjs': source });
    const failure = await failureOf('validate', at('pit.json'), '--module', at('code.mjs'));
    expect(failure).toMatchObject({ code: 'INVALID_MODULE', message: expect.stringContaining(words) });
  });
});

describe('damage', () => {
  it('resolves a hand-edited context, and shows the working', async () => {
    const context = '\uFEFF{\r\n // a slash\r\n "baseDamage": 12, "additiveModifiers": [0.5], "targetArmour": 50,\r\n}';
    const at = scratch({ 'hit.json': context });
    const answer = await ask('damage', at('hit.json'));
    expect(answer).toMatchObject({ rawDamage: 18, finalDamage: 12, calculation: { result: { value: 12 } } });
    expectCalculation(answer);
  });

  it("uses the packs' balance, and rolls only with a seed", async () => {
    const at = scratch({
      'hit.json': { baseDamage: 10, targetArmour: 10, critRate: 1, critDamage: 2 },
      'soft.json': {
        manifest: manifest('soft', 'base'),
        balance: { damage: { armourScale: 10 }, caps: { critRate: 1 } },
      },
    });
    const args = ['damage', at('hit.json'), '--pack', at('soft.json')];
    expect([(await ask(...args)).finalDamage, (await ask(...args, '--seed', '1')).finalDamage]).toEqual([5, 10]);
  });

  it.each([
    ['{ "baseDamage": 1, "targetArmor": 5 }', 'INVALID_ARGUMENT', 'did you mean "targetArmour"'],
    ['', 'INVALID_ARGUMENT', 'Line 1'],
    ['null', 'INVALID_ARGUMENT', 'Expected an object'],
    [Buffer.from('{ "é": 1 }', 'latin1'), 'UNREADABLE_FILE', 'not UTF-8'],
    [' '.repeat(1_000_001), 'LIMIT_EXCEEDED', '1,000,000 bytes'],
  ])('names the file and the cause of bad context %#', async (content, code, words) => {
    const at = scratch({ 'hit.json': content });
    const failure = await failureOf('damage', at('hit.json'));
    expect([failure.code, failure.message]).toEqual([code, expect.stringContaining(words)]);
    expect(failure.message).toContain(at('hit.json'));
  });
});

describe('preview', () => {
  it('takes cards in turn, and answers a refusal as a result', async () => {
    const answer = await ask('preview', 'ruin', 'ash', 'ruin', ...pit(scratch()));
    const [first, second, third] = answer.trades;
    expect(first.after.dpsEstimate).toBeCloseTo(11 * first.before.dpsEstimate, 0);
    expect(second.before).toEqual(first.after);
    expect(third).toMatchObject({ ok: false, failureReason: expect.stringContaining('already taken') });
    const { signals, result } = answer.calculation;
    expect(signals.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(result.value);
    expectCalculation(answer);
  });

  it("starts from a loadout's cards", async () => {
    const at = scratch({
      'pit.json': pitPack({ loadouts: [{ id: 'hot', displayName: 'Hot', sacrifices: ['ruin'] }] }),
    });
    expect((await ask('preview', 'ash', '--loadout', 'hot', ...pit(at))).trades[0].before.additiveSum).toBe(10);
  });

  it('suggests the card that was meant', async () => {
    const failure = await failureOf('preview', 'riun', ...pit(scratch()));
    expect([failure.code, failure.message]).toEqual(['UNKNOWN_ID', 'There is no card "riun". Did you mean "ruin"?']);
    expect((await failureOf('preview', 'my.card', ...pit(scratch()))).message).toMatch(/with --pack.*ash, bone/s);
  });
});

describe('play and replay', () => {
  it('a recorded run verifies, with the same outcome and hash', async () => {
    const at = scratch();
    const played = await ask('play', '--seed', '7', '--loadout', 'plain', '--record', at('new/run.json'), ...pit(at));
    const { outcome, hash, ticks } = played;
    const verified = await ask('replay', at('new/run.json'), ...pit(at));
    expect(verified).toMatchObject({ verdict: 'verified', outcome, hash, ticks, seed: 7, loadoutId: 'plain' });
    expect((await ask('play', '--seed', '8', ...pit(at))).hash).not.toBe(hash);
    [played, verified].forEach(expectCalculation);
  });

  it('a replay fails under other packs, and diverges when forced', async () => {
    const at = scratch();
    await ask('play', '--record', at('run.json'), ...pit(at));
    const missing = await failureOf('replay', at('run.json'));
    expect([missing.code, missing.message]).toEqual([
      'REPLAY_MISMATCH',
      expect.stringContaining('"pit" 1.0.0 is not loaded'),
    ]);
    writeFileSync(at('pit.json'), readFileSync(at('pit.json'), 'utf8').replace('"maxHp": 40', '"maxHp": 4000'));
    expect((await failureOf('replay', at('run.json'), '--force', ...pit(at))).code).toBe('REPLAY_DIVERGED');
  });

  it('writes over no folder, and no file that the command reads', async () => {
    const at = scratch({ 'mod/pack.json': { manifest: manifest('mod'), include: ['more.json'] }, 'mod/more.json': {} });
    for (const target of [at(), at('pit.json'), at('mod/pack.json'), at('mod/more.json')])
      expect((await failureOf('play', '--record', target, '--pack', at('mod'), ...pit(at))).code).toBe(
        'STORAGE_FAILED',
      );
    expect(JSON.parse(readFileSync(at('pit.json'), 'utf8'))).toEqual(pitPack());
  });
});

it('profile keeps the crowd whole, and times every tick asked for', async () => {
  const answer = await ask('profile', '--enemies', '30', '--ticks', '50', '--card', 'ruin', ...pit(scratch()));
  expect(answer).toMatchObject({ enemies: 30, enemyIds: ['brawler'], ticks: 50, counts: { bodies: { p50: 31 } } });
  expect(Object.keys(answer.steps)).toEqual(['decide', 'spawn', 'move', 'detect', 'resolve', 'publish']);
  expect(answer.counts.hits.max).toBeGreaterThan(0);
  expectCalculation(answer);
});
