id: os-auth-file-unreadable
name: The host cannot read its registry credentials
title: '{{nodes ?? A node}} cannot read the file with {{its/their}} registry credentials'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: getting username and password
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - auth.json
      - kubelet/config.json
    pattern: '(?:open|stat|unmarshaling JSON at) "?/\S+(?:auth|config)\.json"?: (?:permission denied|no such file|invalid character|unexpected end)'
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: pull secret missing 'auths'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: could not parse pull secret
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: The pull stops before it reaches any registry, because the credentials file is unreadable or no valid JSON.
remedies:
  - risk: read-only
    text: Look at the files' modes and labels, without showing their contents.
    command: ssh core@{{node}} sudo ls -lZ /run/ostree/auth.json /etc/ostree/auth.json /var/lib/kubelet/config.json
examples:
  match:
    - 'reading JSON file "/etc/ostree/auth.json": open /etc/ostree/auth.json: permission denied'
