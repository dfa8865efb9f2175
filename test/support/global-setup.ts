import { hasSharedData, SHARED } from './shared-data.ts';

export function setup() {
  if (!hasSharedData) console.warn(`\nNOTICE: ${SHARED} is absent, so the tests on real archives are skipped.\n`);
}
