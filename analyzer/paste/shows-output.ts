import { isTerminalNoise } from '../manifests/preamble.ts';
import type { FileRole } from '../snapshot/file-role.ts';

/** Each is looked for by its first words, which is many times faster than by a pattern for the start of a line. */
const OUTPUT = [
  /NAME(?:SPACE)?[ \t|*]+[A-Z]{3}/,
  /LAST SEEN[ \t|*]+[A-Z]{3}/,
  /\nName: {2}/,
  /apiVersion: \S+\r?\n[ >-]*(?:kind|items|data):/,
  /"apiVersion": "[^"]+",\r?\n/,
  /(?:oc|kubectl) (?:get|describe) .*\n[a-z\d][\w.-]* {2}/,
];
/** A line at the margin that is no part of YAML or JSON. */
const FOREIGN_LINE = /^(?![ \t\r{}[\]"-]|[\w./-]+:(?:\s|$)|$).+|^\[[\w.-]+@.*/gm;

/** Whether a text holds more than its role would find in it: in a log, objects; in a manifest, another command's output. */
export function showsOutput(text: string, role: FileRole): boolean {
  if (role !== 'manifest') return text.startsWith('Name:  ') || OUTPUT.some((pattern) => pattern.test(text));
  let commands = 0;
  for (const [line] of text.matchAll(FOREIGN_LINE)) {
    if (/ get /.test(line) ? ++commands > 1 : !line.startsWith('#') && !isTerminalNoise(line)) return true;
  }
  return false;
}
