/** Each hands the line to `casebook completion --line`, and offers files if that has nothing. Neither evaluates its answer. */
export const SCRIPTS = {
  bash: `_casebook() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$word")
  done < <(casebook completion bash --line "\${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
  [[ \${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}
complete -o default -F _casebook casebook`,

  zsh: `#compdef casebook
_casebook() {
  local -a found
  found=(\${(f)"$(casebook completion zsh --line "\${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)"})
  if (( $#found )); then compadd -- \${found:#*=}; compadd -S '' -- \${(M)found:#*=}; else compset -P '-*='; _files; fi
}
if [[ $funcstack[1] == _casebook ]]; then
  _casebook
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
  compdef _casebook casebook
fi`,
};

/** The word under the cursor. */
interface LastWord {
  /** Without its quotes. */
  text: string;
  /** A quote that is still open, or ''. */
  quote: string;
  /** How much of it bash keeps: it completes only what follows a `=`, a `:` or an open quote. */
  kept: number;
}

const PIECE = /\s+|\\(.?)|'([^']*)('?)|"((?:\\.|[^"])*)("?)|[^]/gs;

/** Splits the start of a command line as a shell would. */
export function splitLine(line: string): { words: string[]; last: LastWord } {
  const words: string[] = [];
  let last: LastWord | null = null;
  for (const [piece, escaped, single, singleEnd, double, doubleEnd] of line.matchAll(PIECE)) {
    if (/^\s/.test(piece)) {
      if (last) words.push(last.text);
      last = null;
      continue;
    }
    last ??= { text: '', quote: '', kept: 0 };
    if (singleEnd === '' || doubleEnd === '') [last.quote, last.kept] = [piece.charAt(0), last.text.length];
    last.text += escaped ?? single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? piece;
    if (piece === '=' || piece === ':') last.kept = last.text.length;
  }
  return { words, last: last ?? { text: '', quote: '', kept: 0 } };
}

/** Bash inserts a candidate as it is. */
export function quotedForBash(word: string, { quote, kept }: LastWord): string {
  const rest = word.slice(kept);
  if (quote === "'") return rest.replaceAll("'", "'\\''");
  if (quote === '"') return rest.replace(/["\\$`]/g, '\\$&').replaceAll('!', '"\\!"');
  return rest.replace(/[^\p{L}\p{N}_.,/=:@+-]/gu, '\\$&');
}
