// Duel's only authority. It is started afresh for each query, remembers nothing, and prints one JSON object.
import { answerQuery } from 'excalibur-scabbard/node';
import { answer } from './rules/queries.js';

const [op = '', ...texts] = process.argv.slice(2);
await answerQuery(op, () => answer(op, texts));
