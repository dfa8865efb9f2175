export type Format = 'json' | 'yaml' | 'toml' | 'ini' | 'unit' | 'env' | 'pem' | 'shell' | 'text';

export const FORMAT_TITLES: Record<Format, string> = {
  json: 'JSON',
  yaml: 'YAML',
  toml: 'TOML',
  ini: 'INI',
  unit: 'systemd',
  env: 'environment',
  pem: 'certificates',
  shell: 'script',
  text: 'text',
};

const BY_PATH: [RegExp, Format][] = [
  [/\.json$/, 'json'],
  [/\.ya?ml$/, 'yaml'],
  [/\.toml$|^\/etc\/crio\/crio\.conf|^\/etc\/containers\/(?:registries|storage|containers)\.conf/, 'toml'],
  [/^\/etc\/systemd\/|\.(?:service|socket|timer|mount|target|slice)$/, 'unit'],
  [/\.env$/, 'env'],
  [/\.(?:ini|repo|nmconnection)$/, 'ini'],
  [/\.sh$/, 'shell'],
];

/** Many files on a node end in `.conf` whatever they hold, so the text has a say too. */
export function formatOf(path: string, text: string): Format {
  if (text.startsWith('#!')) return 'shell';
  const [, named] = BY_PATH.find(([pattern]) => pattern.test(path)) ?? [];
  if (named) return named;
  if (/^-----BEGIN CERTIFICATE-----/m.test(text)) return 'pem';
  const lines = text
    .split('\n', 200)
    .map((line) => line.trimEnd())
    .filter((line) => !/^\s*(?:[#;]|$)/.test(line));
  const [first = ''] = lines;
  if (/^\s*\{/.test(first)) return 'json';
  if (/^\s*\[[^\]]+\]$/.test(first)) return 'ini';
  if (/^(?:---|[\w.-]+:(?: .*)?)$/.test(first)) return 'yaml';
  return first !== '' && lines.every((line) => /^(?:export )?[\w./*-]+ ?=/.test(line)) ? 'env' : 'text';
}
