import { objectAt } from '../text/json.ts';
import type { DisruptionContext, Step } from './cost.ts';
import type { Entry } from './entry.ts';

const FIRST_BOOT_SECTIONS = /^(?:storage\.(?:disks|filesystems|raid)|passwd\.groups|kernelArguments\.|networkd\.)/;

/** From here on the controller checks a config first, and does not render one that the daemon would refuse. */
export const FIRST_MINOR_REFUSING_TO_RENDER = 16;

/** The daemon refuses a config that holds such a file, even if the file does not change. */
export function whyFileIsRefused({ kind, name, attributes }: Entry): string | null {
  if (kind !== 'file') return null;
  if (attributes.append) return 'The daemon cannot append to a file.';
  return name === '/run/machine-config-daemon-force' ? 'The daemon refuses to write its own force file.' : null;
}

/** Why a change cannot be made on a running node, if it cannot. */
export function whyRefused(step: Step, { minor, toleratedSections }: DisruptionContext): string | null {
  const { entry, after } = step;
  switch (entry.kind) {
    case 'fips':
      return 'FIPS mode is set at installation, and cannot change later.';
    case 'directory':
      return 'Directories are made at first boot only.';
    case 'link':
      return remaining(step).length > 0 ? 'Links are made at first boot only.' : null;
    case 'ignition':
      return FIRST_BOOT_SECTIONS.test(entry.name) && !toleratedSections?.includes(entry.name)
        ? 'This section of Ignition applies at first boot only.'
        : null;
    case 'user':
      return whyUserIsRefused(step, minor ?? Infinity);
    default:
      return after ? whyFileIsRefused(after) : null;
  }
}

function remaining({ entry, to }: Step): Entry[] {
  return [...to.entries.values()].filter(({ kind }) => kind === entry.kind);
}

function whyUserIsRefused(step: Step, minor: number): string | null {
  const users = remaining(step);
  if (users.length === 0) return minor >= 7 && minor < 14 ? 'Before 4.14 the user core cannot be removed.' : null;
  if (users.some(({ name }) => name !== 'core')) return 'The daemon manages no user but core.';
  const fields = Object.keys(objectAt(step.after?.value));
  if (step.after?.text && fields.length === 1) return 'The user core must keep an SSH key or a password.';
  if (fields.includes('passwordHash') && minor < 13) return 'The daemon sets passwords only from 4.13.';
  return fields.some((field) => !['name', 'sshAuthorizedKeys', 'passwordHash'].includes(field))
    ? 'Only the SSH keys and the password hash of core can change.'
    : null;
}
