import type { Files } from './files.ts';

export const dfOf = (percent: number) => `Filesystem     1K-blocks     Used Available Use% Mounted on
composefs           6508     6508         0 100% /host
/dev/sda4      125238252 ${1252382 * percent} ${1252382 * (100 - percent)} ${percent}% /host/sysroot
/dev/sda4      125238252 ${1252382 * percent} ${1252382 * (100 - percent)} ${percent}% /host/var
overlay        125238252 ${1252382 * percent} ${1252382 * (100 - percent)} ${percent}% /
proc                   0        0         0    - /proc
tmpfs            8192000       84   8191916   1% /dev/shm
/dev/loop0       1000000  1000000         0 100% /run/media/iso
/dev/sda3         358271   118011    217232  36% /host/boot
`;

export const bondOf = (...states: string[]) =>
  `Bonding Mode: fault-tolerance (active-backup)\nMII Status: ${states.includes('up') ? 'up' : 'down'}\n` +
  states
    .map(
      (state, at) =>
        `\nSlave Interface: eno${at}\nMII Status: ${state}\nLink Failure Count: ${state === 'up' ? 0 : 3}\n`,
    )
    .join('');

export const unitsOf = (...failed: string[]) =>
  `  UNIT LOAD ACTIVE SUB DESCRIPTION\n${failed.map((name) => `● ${name} loaded failed failed Does its job\n`).join('')}\n${failed.length} loaded units listed.\n`;

/** That of a sound host, made ten minutes after a `TestCluster` was collected. */
export function sosreport(host: string, changes: Files = {}): Files {
  return {
    'sos_commands/host/hostname': `${host}.example.com\n`,
    'sos_commands/host/uptime': ' 14:40:00 up 3 days,  2:10,  1 user,  load average: 0.64, 0.37, 0.23\n',
    'sos_commands/date/date_--utc': 'Wed Mar 12 02:40:00 PM UTC 2025\n',
    'sos_commands/kernel/uname_-a': `Linux ${host} 5.14.0-427.el9.x86_64 #1 SMP x86_64 GNU/Linux\n`,
    'usr/lib/os-release':
      'NAME="Red Hat Enterprise Linux CoreOS"\nPRETTY_NAME="Red Hat Enterprise Linux CoreOS 416.94"\n',
    'proc/cmdline': 'BOOT_IMAGE=/vmlinuz rw nosmt rd.iscsi.password=ZebraQuilt77x\n',
    'proc/meminfo': 'MemTotal:       16777216 kB\nMemAvailable:    8388608 kB\nSwapTotal:             0 kB\n',
    'sos_commands/filesys/df_-al_-x_autofs': dfOf(40),
    'sos_commands/filesys/df_-aliT_-x_autofs':
      'Filesystem Type Inodes IUsed IFree IUse% Mounted on\n/dev/sda4 xfs 1000 20 980 2% /host/var\n',
    'sos_commands/networking/ip_-o_addr':
      '1: lo    inet 127.0.0.1/8 scope host lo\n4: bond0    inet 10.0.0.21/24 brd 10.0.0.255 scope global bond0\n',
    'sos_commands/networking/ip_route_show_table_all':
      '10.0.0.0/24 dev bond0 proto kernel\ndefault via 10.0.0.1 dev bond0\nlocal 10.0.0.21 dev bond0 table local\n',
    'proc/4711/net/dev':
      'Inter-|   Receive\n face |bytes\n    lo: 9 9 0 0 0 0 0 0 9 9 0 0 0 0 0 0\n  eno0:1000 600000 1 0 0 0 0 0 1000 400000 0 2 0 0 0 0\n',
    'proc/4711/net/bonding/bond0': bondOf('up', 'up'),
    'sos_commands/chrony/chronyc_tracking':
      'Reference ID    : 0A000001 (10.0.0.1)\nSystem time     : 0.000200000 seconds slow of NTP time\nLeap status     : Normal\n',
    'sos_commands/systemd/systemctl_list-units_--failed': unitsOf(),
    ...changes,
  };
}
