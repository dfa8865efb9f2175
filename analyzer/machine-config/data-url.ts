import { decodeBase64, decodePercent } from '../text/encodings.ts';
import { gunzip } from '../text/gunzip.ts';
import { messageOf } from '../text/words.ts';

export type Contents =
  | { state: 'decoded'; bytes: Uint8Array }
  /** The collector or a person removed them. */
  | { state: 'withheld' }
  | { state: 'undecodable'; reason: string };

/** Decodes a file's `contents.source` and `contents.compression`, as the daemon does. */
export function decodeContents(source: string, compression: string): Contents {
  if (source === '') return { state: 'decoded', bytes: new Uint8Array() };
  if (/^(?:data:[^,]*,)?[_<]?REDACTED[_>]?$/i.test(source)) return { state: 'withheld' };
  const comma = source.indexOf(',');
  if (!/^data:/i.test(source)) return { state: 'undecodable', reason: 'its source is not a data URL' };
  if (comma === -1) return { state: 'undecodable', reason: 'its data URL has no comma' };

  const payload = source.slice(comma + 1);
  const isBase64 = /;base64$/i.test(source.slice(0, comma));
  const bytes = isBase64 ? decodeBase64(payload.replace(/%(2B|2F|3D)/gi, decodeURIComponent)) : decodePercent(payload);
  if (!bytes) return { state: 'undecodable', reason: 'its contents are not valid base64' };
  if (compression === '') return { state: 'decoded', bytes };
  if (compression !== 'gzip') return { state: 'undecodable', reason: 'its compression is not gzip' };
  try {
    return { state: 'decoded', bytes: gunzip(bytes) };
  } catch (error) {
    return { state: 'undecodable', reason: `it is marked as gzip, but ${messageOf(error)}` };
  }
}
