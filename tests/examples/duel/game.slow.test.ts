import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { QUERIES } from '../../../examples/duel/rules/queries.js';
import { boardView } from '../../../examples/duel/shell/board-view.js';
import { playGame } from '../../../examples/duel/shell/game.js';
import { endingPage, helpPage, workingPage } from '../../../examples/duel/shell/pages.js';
import { questionView } from '../../../examples/duel/shell/question-view.js';
import { readRecording, recordGame, replayGame } from '../../../examples/duel/shell/recording.js';
import { carefulBot, idleBot, localCore } from './players.js';

async function record(seed, player) {
  const saves = [];
  await recordGame(localCore(), seed, player, (recording) => saves.push(structuredClone(recording)));
  return saves;
}

const replay = (recording, core = localCore()) => replayGame(core, recording, () => {});

describe('a game of Duel', () => {
  it('uses every query of the core', async () => {
    const core = localCore();
    for (const seed of [1, 2, 3]) await playGame(core, seed, idleBot);
    expect(new Set(core.queries.map((line) => line.split(' ')[0]))).toEqual(new Set(Object.keys(QUERIES)));
  });

  it('is mostly won with care, and mostly lost without', async () => {
    const winsOf = async (bot) => {
      const endings = await Promise.all(Array.from({ length: 20 }, (_, seed) => playGame(localCore(), seed, bot)));
      return endings.filter(({ outcome }) => outcome === 'castle').length;
    };
    expect(await winsOf(carefulBot())).toBeGreaterThanOrEqual(15);
    expect(await winsOf(idleBot)).toBeLessThanOrEqual(7);
  });

  it('deals the same damage whichever gift is taken', async () => {
    const endWith = async (gift) => {
      const { board } = await playGame(localCore(), 5, (seen, question) =>
        question.kind === 'gift' ? gift : idleBot(seen, question),
      );
      return [board.progress.gifts, board.tension, board.journal.head];
    };
    const [, ...forecast] = await endWith('FORECAST');
    expect(await endWith('REFRACTION')).toEqual([['REFRACTION'], ...forecast]);
  });

  it('fits every screen in a window of 80 by 24', async () => {
    const pages = [helpPage()];
    for (const [seed, bot] of [carefulBot(), carefulBot({ gift: 'REFRACTION' }), idleBot].entries()) {
      const ending = await playGame(localCore(), seed, (board, question) => {
        pages.push([...boardView(board), ...questionView(board, question, 0)]);
        pages.push(...board.workings.map((working) => workingPage(working, 'Working')));
        return bot(board, question);
      });
      pages.push(endingPage(ending));
    }
    expect(pages.filter((page) => page.length > 23)).toEqual([]);
    expect(pages.flat().filter((line) => stripVTControlCharacters(line).length > 78)).toEqual([]);
  });
});

describe('a recording', () => {
  it('replays to the same queries and the same end, wherever the game was cut off', async () => {
    const saves = await record(7, carefulBot({ gift: 'REFRACTION' }));
    expect(saves.at(-1).end.outcome).toBe('castle');
    for (const recording of [saves[0], saves[9], saves.at(-1)]) {
      const core = localCore();
      const { outcome, board } = await replay(recording, core);
      expect(core.queries).toEqual(recording.queries);
      expect({ outcome, round: board.round, head: board.journal.head }).toEqual(recording.end);
    }
  });

  it('names the first thing that differs', async () => {
    const recording = (await record(7, idleBot)).at(-1);
    const { choices, queries, end } = recording;
    await expect(replay({ ...recording, seed: 8 })).rejects.toThrow('differs at query 3');
    await expect(replay({ ...recording, choices: choices.with(1, 'QQ') })).rejects.toThrow('differs at choice 2');
    await expect(replay({ ...recording, choices: [...choices, 'XY'] })).rejects.toThrow(`choice ${choices.length + 1}`);
    await expect(replay({ ...recording, queries: [...queries, 'ping'] })).rejects.toThrow(
      `query ${queries.length + 1}`,
    );
    await expect(replay({ ...recording, end: { ...end, head: 1 } })).rejects.toThrow('differs at its end');
  });

  it('is read with a byte-order mark and CRLF, and refused when it is something else', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'scabbard-duel-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const read = (text) => {
      writeFileSync(join(folder, 'game.json'), text);
      return readRecording(join(folder, 'game.json'));
    };
    const [recording] = await record(1, idleBot);
    expect(read(`\uFEFF${JSON.stringify(recording)}\r\n`)).toEqual(recording);
    expect(() => read('{"format":')).toThrow('as a recording of Duel');
    expect(() => read(JSON.stringify({ ...recording, formatVersion: 2 }))).toThrow('formatVersion');
  });
});
