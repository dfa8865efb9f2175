import { decodeText } from '../text/decode.ts';
import { decodeBase64, decodePercent } from '../text/encodings.ts';
import { gunzip } from '../text/gunzip.ts';
import { messageOf } from '../text/words.ts';

type Contents =
  | { state: 'decoded'; bytes: Uint8Array }
  /** The collector or a person removed them. */
  | { state: 'withheld' }
  | { state: 'undecodable'; reason: string };

const SHORTEST_GZIP = 20;

/** Whether a value is only the word that collectors and people leave in place of what they removed. */
export function isRedacted(value: string): boolean {
  return /^(?:data:[^,]{0,100},)?[_<]{0,2}REDACTED[_>]{0,2}\s*$/i.test(value);
}

/** Decodes a file's `contents.source` and `contents.compression`, as the daemon does. */
export function decodeContents(source: string, compression: string): Contents {
  if (source === '') return { state: 'decoded', bytes: new Uint8Array() };
  if (isRedacted(source)) return { state: 'withheld' };
  const comma = source.indexOf(',');
  if (!/^data:/i.test(source)) return { state: 'undecodable', reason: 'its source is not a data URL' };
  if (comma === -1) return { state: 'undecodable', reason: 'its data URL has no comma' };

  const payload = source.slice(comma + 1);
  const isBase64 = /;base64$/i.test(source.slice(0, comma));
  const bytes = isBase64 ? decodeBase64(payload.replace(/%(2B|2F|3D)/gi, decodeURIComponent)) : decodePercent(payload);
  if (!bytes) return { state: 'undecodable', reason: 'its contents are not valid base64' };
  if (bytes.length < 20 && isRedacted(decodeText(bytes))) return { state: 'withheld' };
  if (compression === '') return { state: 'decoded', bytes };
  if (compression !== 'gzip') return { state: 'undecodable', reason: 'its compression is not gzip' };
  if (bytes.length < SHORTEST_GZIP) return { state: 'undecodable', reason: 'it is marked as gzip, but is too short' };
  try {
    return { state: 'decoded', bytes: gunzip(bytes) };
  } catch (error) {
    return { state: 'undecodable', reason: `it is marked as gzip, but ${messageOf(error)}` };
  }
}
