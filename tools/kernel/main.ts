import { buildKernel } from './build.js';

await buildKernel();
