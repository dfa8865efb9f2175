import { MONTHS } from '../text/time.ts';
import { matches, type HostFiles, type Stated } from './host-files.ts';

export type Said = Stated<{ text: string }> | null;

export type Memory = Stated<{
  totalBytes: number;
  availableBytes: number | null;
  swapBytes: number;
  hugePagesBytes: number;
}>;

export type TimeSync = Stated<{
  isSynchronised: boolean;
  /** The server that it follows, and how far it is ahead of that. */
  server: string | null;
  offsetSeconds: number | null;
}>;

type FailedUnit = Stated<{ name: string; description: string }>;

/** Each is null if it was not collected. */
export interface SystemFacts {
  os: Said;
  kernel: Said;
  commandLine: Said;
  hardware: Said;
  cpus: Said;
  uptime: Said;
  memory: Memory | null;
  timeSync: TimeSync | null;
  failedUnits: FailedUnit[] | null;
}

const DMESG = ['sos_commands/kernel/dmesg', 'dmesg'];
/** A gather's node folder has this archive of parts of /proc and /sys. */
const inProc = (name: string): string[] => [`proc/${name}`, `sysinfo.tgz!/proc/${name}`];
const UNIT_LISTS = ['_--failed', '_--state_failed', '', '_--all'].map(
  (flags) => `sos_commands/systemd/systemctl_list-units${flags}`,
);

export function readSystem(files: HostFiles): SystemFacts {
  return {
    os:
      files.value(['etc/os-release', 'usr/lib/os-release'], /^PRETTY_NAME="?([^"]+)/) ??
      files.value(['etc/redhat-release', 'usr/lib/redhat-release', 'usr/lib/system-release'], /^(\w.* release .*)/) ??
      files.value(['sos_commands/host/hostnamectl_status'], /Operating System: (.+)/) ??
      files.value(['sos_commands/rpm/package-data'], /^(redhat-release\S+)/),
    kernel:
      files.value(['sos_commands/kernel/uname_-a', 'uname'], /^Linux \S+ (\S+)/) ??
      files.value(['proc/version', ...DMESG], /Linux version (\S+)/),
    commandLine: files.value(['proc_cmdline', ...inProc('cmdline')], /^(?!error:)(\S*[=\w] .*=.*|\S+=.*)/),
    hardware: files.value(DMESG, /\] DMI: ([^,]+)/),
    cpus: readCpus(files),
    uptime: files.value(['sos_commands/host/uptime', 'uptime'], / up (.*load average.*)/),
    memory: readMemory(files),
    timeSync: readTimeSync(files),
    failedUnits: readFailedUnits(files),
  };
}

/** When sos ran, by the host's own clock. */
export function readHostDate(files: HostFiles): number | null {
  const said = files.value(['sos_commands/date/date_--utc', 'sos_commands/date/date'], /^(\w{3} .* UTC.*)/)?.text ?? '';
  const [, hours, minutes, seconds, half] = /(\d\d):(\d\d):(\d\d)(?: ([AP])M)?/.exec(said) ?? [];
  const month = MONTHS.findIndex((name) => said.includes(` ${name} `));
  const [day, year] = [/ (\d\d?) /.exec(said)?.[1], /\b\d{4}\b/.exec(said)?.[0]];
  const hour = half ? (Number(hours) % 12) + (half === 'P' ? 12 : 0) : Number(hours);
  return (month >= 0 && Date.UTC(Number(year), month, Number(day), hour, Number(minutes), Number(seconds))) || null;
}

function readCpus(files: HostFiles): Said {
  const lines = files.lines(inProc('cpuinfo'), /^processor\s*:/) ?? [];
  const [count, [model]] = [matches(lines, /^processor\s*:/).length, matches(lines, /^model name\s*: (.+)/)];
  const [first] = lines;
  return first
    ? { source: first.source, line: first.line, text: `${count}${model ? ` × ${model.groups[0]}` : ''}` }
    : null;
}

function readMemory(files: HostFiles): Memory | null {
  const entries = matches(files.lines(inProc('meminfo'), /^MemTotal:/) ?? [], /^(\w+): +(\d+) kB/);
  const entry = (name: string): (typeof entries)[number] | undefined =>
    entries.find(({ groups }) => groups[0] === name);
  const bytes = (name: string): number => Number(entry(name)?.groups[1] ?? 0) * 1024;
  const [total, available] = [entry('MemTotal'), entry('MemAvailable')];
  if (!total) return null;
  return {
    totalBytes: bytes('MemTotal'),
    availableBytes: available ? bytes('MemAvailable') : null,
    swapBytes: bytes('SwapTotal'),
    hugePagesBytes: bytes('Hugetlb'),
    source: total.source,
    line: (available ?? total).line,
  };
}

function readTimeSync(files: HostFiles): TimeSync | null {
  const tracking = ['sos_commands/chrony/chronyc_tracking', 'sos_commands/chrony/chronyc_-n_tracking'];
  const leap = files.value(tracking, /^Leap status *: (.+)/);
  const stated =
    leap ?? files.value(['sos_commands/systemd/timedatectl'], /(?:System clock|NTP) synchronized: (yes|no)/);
  if (!stated) return null;
  const isSynchronised = !/^(?:no$|Not synch)/.test(stated.text);
  const offset = isSynchronised ? files.value(tracking, /^System time *: ([\d.]+ seconds \w+)/) : null;
  const { source, line } = offset ?? stated;
  return {
    isSynchronised,
    server: files.value(tracking, /^Reference ID *: \w+ \((.+)\)/)?.text ?? null,
    offsetSeconds: offset && parseFloat(offset.text) * (offset.text.endsWith('slow') ? -1 : 1),
    source,
    line,
  };
}

function readFailedUnits(files: HostFiles): FailedUnit[] | null {
  const lines = files.lines([...UNIT_LISTS, 'failed-units.txt'], /loaded units listed|UNIT +LOAD +ACTIVE/);
  return (
    lines &&
    matches(lines, /^\W*(\S+\.[a-z]+) +\S+ +failed +failed +(.*)/).map(
      ({ groups: [name = '', about = ''], ...place }) => ({
        name,
        description: about.trim(),
        ...place,
      }),
    )
  );
}
