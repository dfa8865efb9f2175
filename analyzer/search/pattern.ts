import { messageOf } from '../text/words.ts';
import { requiredLiterals, type Requirement } from './required-literals.ts';

export interface PatternOptions {
  pattern: string;
  isRegex?: boolean;
  ignoreCase?: boolean;
  wholeWord?: boolean;
}

/** A pattern as plain data, for the threads that run it. */
export interface CompiledPattern {
  source: string;
  flags: string;
  /** What every matching line holds. The most selective comes first. */
  required: Requirement[];
}

class PatternError extends Error {}

const POSIX_CLASSES = new Map([
  ['alnum', 'A-Za-z0-9'],
  ['alpha', 'A-Za-z'],
  ['blank', ' \\t'],
  ['cntrl', '\\x00-\\x1f\\x7f'],
  ['digit', '0-9'],
  ['graph', '!-~'],
  ['lower', 'a-z'],
  ['print', ' -~'],
  ['punct', '!-/:-@\\[-`{-~'],
  ['space', '\\s'],
  ['upper', 'A-Z'],
  ['xdigit', '0-9A-Fa-f'],
]);

/** Checks a pattern without running it, which only a thread that can be ended may do. */
export function compilePattern({ pattern, isRegex, ignoreCase, wholeWord }: PatternOptions): CompiledPattern {
  if (/[\n\r]/.test(pattern))
    throw new PatternError('A pattern matches within one line, so it cannot hold a line break.');
  const foldsCase = ignoreCase === true || (isRegex === true && pattern.startsWith('(?i)'));
  const body = isRegex ? fromGrep(pattern.replace(/^\(\?i\)/, '')) : pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // Unicode mode refuses needless escapes such as \- and \", which people type all the time.
  const unicode = isRegex === true && /(?<!\\)\\[pPu]\{/.test(body);
  const flags = `s${foldsCase ? 'i' : ''}${unicode ? 'u' : ''}`;
  try {
    new RegExp(body, flags);
  } catch (error) {
    const reason = messageOf(error).split(': ').at(-1)?.toLowerCase();
    throw new PatternError(`This is not a valid regular expression: ${reason}.`);
  }
  return {
    source: wholeWord ? `(?<!\\w)(?:${body})(?!\\w)` : body,
    flags,
    // In Unicode mode, letters outside ASCII fold to k and s.
    required: unicode && foldsCase ? [] : requiredLiterals(body, unicode),
  };
}

/** Translates what `grep -E` knows and JavaScript would silently read as something else. */
function fromGrep(pattern: string): string {
  return pattern.replace(/\\.|\[(?:\[:\w+:\]|\\.|[^\]\\])*\]/g, (token) => {
    if (token === '\\<') return '\\b(?=\\w)';
    if (token === '\\>') return '\\b(?<=\\w)';
    return token.replace(/(?<!^)\[:(\w+):\]/g, (whole, name: string) => POSIX_CLASSES.get(name) ?? whole);
  });
}
