import { Command } from 'commander';
import { examples, type Subcommand } from '../answer.js';
import { integer } from '../arguments.js';
import { prepareOutputs } from '../files.js';
import { onStopSignal } from '../signals.js';
import { facts, paragraphs } from '../text.js';

export const edit: Subcommand = {
  define: () =>
    new Command('edit')
      .summary('draw hitboxes on a sprite sheet, in the move editor')
      .description(
        'Serves the move editor for one move file on 127.0.0.1, until Ctrl-C. Open the address that it prints.',
      )
      .argument('<file>', 'the move file, which the first save makes if it is not there')
      .option('--port <n>', 'the port, or 0 for any free one', integer('--port', 0, 65_535), 7421)
      .addHelpText('after', examples('scabbard edit src/moves.json')),

  async run(file: string, flags: { readonly port: number }) {
    prepareOutputs([file], []);
    const { startEditor } = await import('../../editor/server/server.js');
    const { url, port, moves, close } = await startEditor({ file, port: flags.port });
    const stopListening = onStopSignal(() => {
      close();
      stopListening();
    });
    return {
      fields: { url, port, file, isNew: !moves, moves: moves ?? [] },
      text: paragraphs(
        facts({ Editor: url, File: moves ? file : `${file} (new)`, Moves: moves?.join(', ') }),
        'Open the editor in a browser. Ctrl-C stops it.',
      ),
    };
  },
};
