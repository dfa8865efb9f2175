id: rpm-ostree-daemon-unavailable
name: rpm-ostreed does not answer
title: rpm-ostreed does not answer on {{nodes ?? a node}}
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - error reading osImageURL from rpm-ostree
      - Failed to run rpm-ostree status
      - failed to query rpm-ostree status
      - error running rpm-ostree status
      - error initializing rpm-ostree
      - Failed to start rpm-ostree
      - "Couldn't start daemon: Error setting up sysroot"
      - Job for rpm-ostreed.service failed
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Bus owner changed
    pattern: '(?:rpm-ostree.*|^|\]: )error: (?:Timeout was reached|Bus owner changed)'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Timeout was reached
    pattern: '(?:rpm-ostree.*|^|\]: )error: (?:Timeout was reached|Bus owner changed)'
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: org.projectatomic.rpmostree1
    pattern: '(?:[Cc]ould not activate|Failed to activate|Error calling StartServiceByName).*org\.projectatomic\.rpmostree1.*'
meaning: The service does not start or is too slow, as on a node under heavy load or one whose /boot is not mounted.
collect:
  - text: Its journal
    command: oc adm node-logs {{node}} -u rpm-ostreed
examples:
  match:
    - 'error reading osImageURL from rpm-ostree: exit status 1'
