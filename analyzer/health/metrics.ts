import type { SnapshotReader } from '../snapshot/reader.ts';

interface Sample {
  labels: Record<string, string>;
  value: number;
  source: string;
  line: number;
}

/** The samples of one metric in the Prometheus text that an Insights archive holds. */
export function readSamples(reader: SnapshotReader, metric: string): Sample[] {
  const source = reader.files().find((file) => /(?:^|\/)config\/metrics$/.test(file.source))?.source;
  if (source === undefined) return [];
  return (reader.readText(source) ?? '').split('\n').flatMap((text, position) => {
    if (!text.startsWith(`${metric}{`)) return [];
    const pairs = [...text.matchAll(/[{,](\w+)="((?:\\.|[^"\\])*)"/g)];
    const labels = Object.fromEntries(
      pairs.map(([, name = '', value = '']) => [name, value.replace(/\\(["\\])/g, '$1')]),
    );
    return [{ labels, value: parseFloat(text.slice(text.lastIndexOf('}') + 1)), source, line: position + 1 }];
  });
}
