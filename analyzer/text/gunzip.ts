import { Gunzip } from 'fflate';

const MAX_BYTES = 64 * 1024 * 1024;
/** Deflate expands a thousandfold at most, so a step of this size cannot overshoot the limit by much. */
const STEP = 8 * 1024;

/** Expands gzip data that is held in memory, such as a file inside a MachineConfig. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    size += part.length;
    if (size > MAX_BYTES) throw new Error(`it expands to more than ${MAX_BYTES / 1024 / 1024} MiB`);
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += STEP) stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  const result = new Uint8Array(size);
  parts.reduce((offset, part) => (result.set(part, offset), offset + part.length), 0);
  return result;
}
