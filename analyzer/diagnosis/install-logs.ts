import { mayTellOfInstall, readInstallProgress, type InstallProgress } from '../logs/install-log.ts';
import type { Cluster } from '../objects/cluster.ts';
import { INSTALLER } from '../snapshot/log-origin.ts';
import type { PastedLine, SnapshotReader } from '../snapshot/reader.ts';
import { quote } from '../text/excerpt.ts';
import { lineEvidence, type Sign } from './sign.ts';

const END_OF_LOG = 16 << 20;

/** By source. */
export type Installs = Map<string, InstallProgress>;

/**
 * The installer quotes the conditions of operators, and only the order of its lines tells what still holds. So its log
 * is read as a paste is, even where it came as a file. It has nothing to say of a cluster that has been installed since.
 */
export function installerLines(reader: SnapshotReader, { version }: Cluster): PastedLine[] {
  if (version?.history.length && version.activity !== 'installing') return [];
  return reader.files().flatMap(({ source, origin }) => {
    if (origin?.program !== INSTALLER) return [];
    const { firstLine, text } = reader.readEnd(source, END_OF_LOG);
    return text
      .split(/\r?\n/)
      .flatMap((text, at) =>
        text && mayTellOfInstall(text) ? [{ source, line: firstLine + at, text, origin, isProse: false }] : [],
      );
  });
}

export function readInstalls(lines: PastedLine[]): Installs {
  const ofInstaller = lines.filter(({ origin }) => origin?.program === INSTALLER).sort((a, b) => a.line - b.line);
  return new Map(
    [...Map.groupBy(ofInstaller, ({ source }) => source)].map(([source, own]) => [source, readInstallProgress(own)]),
  );
}

export function installStillWaiting({ installs }: { installs: Installs }): Sign[] {
  return [...installs].flatMap(([source, { wait }]) =>
    wait
      ? [
          {
            values: { purpose: wait.purpose },
            evidence: [lineEvidence(source, wait.line.line, quote(wait.line.text, ''))],
            since: null,
          },
        ]
      : [],
  );
}
