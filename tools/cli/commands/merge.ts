import { Command } from 'commander';
import { mergeShards, type ShardFile } from '../../simulator/merge.js';
import { MAX_SHARD_BYTES, parseShard } from '../../simulator/shard-file.js';
import { examples, type Subcommand } from '../answer.js';
import { prepareOutputs, readInput } from '../files.js';
import { answerWithSweep, type OutputFlags, withOutputOptions } from '../sweep-answer.js';

export const merge: Subcommand = {
  define: () =>
    withOutputOptions(new Command('merge'))
      .summary("join a sweep's shards")
      .description(
        'Joins the shards of one sweep, and needs no packs. It refuses gaps, duplicates and differing packs.',
      )
      .argument('<file...>', 'every shard, in any order')
      .addHelpText('after', examples('scabbard merge shard-*.json --report balance.html')),

  async run(files: string[], flags: OutputFlags) {
    const shards: ShardFile[] = [];
    for (const file of files) shards.push({ file, sweep: await readInput(file, MAX_SHARD_BYTES, parseShard) });
    const sweep = mergeShards(shards);
    prepareOutputs([flags.out, flags.report], files);
    return answerWithSweep(sweep, flags);
  },
};
