import { Gunzip } from 'fflate';

const MAX_BYTES = 64 * 1024 * 1024;
/** Deflate expands a thousandfold at most, so small steps cannot overshoot the limit by much. */
const [SMALLEST_STEP, LARGEST_STEP] = [256, 8 * 1024];

/** Expands gzip data that is held in memory, such as a file inside a MachineConfig. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  const result = gunzipLeniently(bytes, MAX_BYTES);
  if (result === 'too large') throw new Error(`it expands to more than ${MAX_BYTES / 1024 / 1024} MiB`);
  if (result.damage) throw result.damage;
  return result.plain;
}

/** As much as can be expanded of data that may be damaged or cut short. */
export function gunzipLeniently(
  bytes: Uint8Array,
  limit: number,
): { plain: Uint8Array; damage: unknown } | 'too large' {
  const parts: Uint8Array[] = [];
  let [size, damage]: [number, unknown] = [0, null];
  const stream = new Gunzip((part) => {
    size += part.length;
    parts.push(part);
  });
  try {
    const step = Math.min(LARGEST_STEP, Math.max(SMALLEST_STEP, Math.ceil(bytes.length / 64)));
    for (let at = 0; at < bytes.length; at += step) {
      stream.push(bytes.subarray(at, at + step));
      if (size > limit) return 'too large';
    }
    if (bytes.length > 0) stream.push(new Uint8Array(), true);
  } catch (error) {
    damage = error;
  }
  const plain = new Uint8Array(size);
  parts.reduce((offset, part) => (plain.set(part, offset), offset + part.length), 0);
  return { plain, damage };
}
