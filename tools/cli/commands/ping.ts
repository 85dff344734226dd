import { Command } from 'commander';
import { ENGINE_VERSION } from '../../../core/content/engine-version.js';
import { RULES_VERSION } from '../../../core/foundation/rules-version.js';
import type { Subcommand } from '../answer.js';
import { facts } from '../text.js';

/** Answers may gain fields under this version. Only a change that could break a reader raises it. */
const PROTOCOL_VERSION = '0.1';

export const ping: Subcommand = {
  define: () => new Command('ping').description('show the versions of the protocol, Scabbard and its rules'),

  run: () => ({
    fields: { version: PROTOCOL_VERSION, engineVersion: ENGINE_VERSION, rulesVersion: RULES_VERSION },
    text: facts({ Protocol: PROTOCOL_VERSION, Scabbard: ENGINE_VERSION, Rules: RULES_VERSION }),
  }),
};
