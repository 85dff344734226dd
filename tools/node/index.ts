// What needs Node: the `excalibur-scabbard/node` entry point.
export { answerQuery, parseProtocolInteger } from './protocol-answer.js';
export { ProtocolClient, type ProtocolClientOptions, type ProtocolReply } from './protocol-client.js';
export { readPack } from './read-pack.js';
export { FileStorage } from './file-storage.js';
export { writeWholeFile } from './whole-file.js';
