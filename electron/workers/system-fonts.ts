import { create, type Font } from 'fontkit';
import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { FallbackFont } from '#analyzer/summary/formats/pdf-fallback.ts';

const FOLDERS = [
  '/usr/share/fonts',
  '/usr/local/share/fonts',
  join(homedir(), '.local/share/fonts'),
  join(homedir(), '.fonts'),
  '/System/Library/Fonts',
  '/Library/Fonts',
  join(homedir(), 'Library/Fonts'),
  ...(process.env.WINDIR ? [join(process.env.WINDIR, 'Fonts')] : []),
  ...(process.env.LOCALAPPDATA ? [join(process.env.LOCALAPPDATA, 'Microsoft/Windows/Fonts')] : []),
];

type Language = 'jp' | 'kr' | 'sc';

/** The files of Linux, Windows and macOS, the best first. */
const FILES: [RegExp, Language?][] = [
  [
    /^(?:NotoSans(?:CJK|Mono)?|SourceHanSans)(?:JP|KR|SC|TC|HK|CN|TW)?(?:-Regular|-VF)?\.(?:ttc|otf|otf\.ttc)$|^NotoSans(?:JP|KR|SC|TC)\b/i,
  ],
  [/^(?:YuGoth[RM]|meiryo|msgothic)\.|^ヒラギノ角ゴシック W3|^(?:ipae?x?g|VL-P?Gothic|TakaoP?Gothic)/i, 'jp'],
  [/^(?:malgun|gulim|AppleSDGothicNeo|AppleGothic|NanumGothic|UnDotum)\./i, 'kr'],
  [/^(?:msyh|msjh|simsun|PingFang|Hiragino Sans GB|STHeiti Light)\.|^wqy-/i, 'sc'],
  [/^(?:DroidSans(?:Fallback|Japanese)\w*|Arial Unicode|uming)\./i],
];

/** Fonts that between them draw as many of the characters as this system can. */
export function fontsFor(characters: string[], folders = FOLDERS): FallbackFont[] {
  // The same Han character is drawn differently in each.
  const text = characters.join('');
  const language = /[\u3040-\u30ff]/.test(text) ? 'jp' : /[\uac00-\ud7af]/.test(text) ? 'kr' : 'sc';
  const paths = folders.flatMap(filesUnder).sort();
  const candidates = FILES.toSorted(
    ([, a = language], [, b = language]) => Number(b === language) - Number(a === language),
  ).flatMap(([pattern]) => paths.filter((path) => pattern.test(basename(path).normalize())));
  const fonts: FallbackFont[] = [];
  let missing = characters;
  for (const path of candidates) {
    const font = missing.length > 0 ? readFont(path, language, missing) : null;
    if (!font) continue;
    fonts.push(font);
    missing = missing.filter((character) => !font.characters.includes(character));
  }
  return fonts;
}

function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Null if it has none of them, or cannot be embedded, as a variable font with PostScript outlines cannot. */
function readFont(path: string, language: Language, wanted: string[]): FallbackFont | null {
  try {
    const bytes = readFileSync(path);
    const file = create(bytes);
    if (!file) return null;
    const faces: Font[] = 'fonts' in file ? file.fonts : [file];
    const font = faces.find(({ postscriptName }) => postscriptName?.includes(`CJK${language}`)) ?? faces[0];
    const characters = wanted.filter((character) => font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
    if (!font || characters.length === 0) return null;
    const trial = font.createSubset();
    trial.includeGlyph(font.glyphForCodePoint(characters[0]?.codePointAt(0) ?? 0));
    trial.encode();
    return { base64: bytes.toString('base64'), face: 'fonts' in file ? font.postscriptName : null, characters };
  } catch {
    return null;
  }
}
