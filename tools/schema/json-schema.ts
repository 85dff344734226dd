import * as z from 'zod';
import { packSchema } from '../../core/content/pack-schema.js';

/** The JSON Schema of any file of a pack. The manifest is optional in it, because included files have none. */
export function packJsonSchema(): object {
  const schema = z.toJSONSchema(packSchema.partial({ manifest: true }), {
    // The draft that editors support in full.
    target: 'draft-7',
    io: 'input',
    override({ jsonSchema }) {
      delete jsonSchema.references;
    },
  });
  // The last two tell VS Code what Scabbard's parser accepts.
  return { title: 'A Scabbard content pack', ...schema, allowComments: true, allowTrailingCommas: true };
}
