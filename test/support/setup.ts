import * as fc from 'fast-check';
import { afterAll } from 'vitest';
import { afterFile } from './after-file.ts';

fc.configureGlobal({ seed: 4711 });

afterAll(async () => {
  for (const cleanUp of afterFile.toReversed()) await cleanUp();
});
