import { join } from 'node:path';
import { CHECKOUT } from './cli.ts';

export const SAMPLE = join(CHECKOUT, 'resources/sample-case');
export const SAMPLE_CAUSE = 'A PDB keeps pod orders-db-0 in shop from being evicted';
