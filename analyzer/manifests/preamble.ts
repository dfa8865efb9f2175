import { decodeText, NEWLINE } from '../text/decode.ts';

/** What oc prints on standard error before its answer, and a recorder before the session. */
const NOTICE =
  /^(?:[IWE]\d{4} [\d:.]+ +\d+ (?:request|memcache|loader|warnings|cached_discovery|round_trippers|helpers)\.go:\d+\] |(?:Warning|WARNING): |(?:=~){5}|Script (?:started|done) on )/;
/** A prompt of any shell, or none, and a command that can print manifests. */
const COMMAND =
  /^(?![\s"{-]|[\w./-]+:(?:\s|$))(?:.{0,200}?[\s$#%>/\\])?(?:(?:oc|kubectl|omc|omg)(?:\.exe)? .*\bget|(?:oc|kubectl|omc|omg) get|cat) \S/;
const BARE_PROMPT = /^\S.{0,200}[$#%>❯]\s*$|^[$#%❯]\s*$/;
const FILLER = /^\s*(?:#.*|---)?\s*$/;
const LONGEST = 16_384;

/** Whether a line is what a terminal shows around the output of `oc get`. */
export function isTerminalNoise(line: string): boolean {
  return NOTICE.test(line) || COMMAND.test(line) || (BARE_PROMPT.test(line) && !/^[\w./-]+: /.test(line));
}

/** How many bytes of prompts and warnings stand above a manifest. */
export function preambleLength(bytes: Uint8Array): number {
  const head = bytes.subarray(0, LONGEST);
  let length = 0;
  for (let start = 0, end = head.indexOf(NEWLINE); end !== -1; start = end + 1, end = head.indexOf(NEWLINE, start)) {
    // eslint-disable-next-line no-control-regex -- prompts come in colour
    const line = decodeText(head.subarray(start, end)).replace(/\x1b\[[\d;?]*[a-zA-Z]/g, '');
    if (isTerminalNoise(line)) length = end + 1;
    else if (!FILLER.test(line)) break;
  }
  return length;
}
