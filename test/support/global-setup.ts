import { existsSync } from 'node:fs';
import { SHARED } from './shared-data.ts';

export function setup() {
  if (!existsSync(SHARED)) console.warn(`\nNOTICE: ${SHARED} is absent, so the tests on real archives are skipped.\n`);
}
