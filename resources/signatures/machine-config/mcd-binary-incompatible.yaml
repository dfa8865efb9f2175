id: mcd-binary-incompatible
name: The daemon's binary does not run on the node's OS
title: The daemon's binary does not run on the node's OS
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: GLIBC_2.
    pattern: 'machine-config.*version .GLIBC_2\.\d+. not found'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - libssl.so
      - libcrypto.so
    pattern: 'machine-config.*error while loading shared libraries: lib(?:ssl|crypto)\.so\S*'
meaning: >-
  The program was built for a newer RHEL than the host runs. The node has an old boot image, or has missed a release.
remedies:
  - risk: read-only
    text: Read the node's OS version.
    command: oc get node {{node}} -o wide
  - risk: low
    text: For new machines, use the boot image of the cluster's present release.
examples:
  match:
    - "/run/bin/machine-config-daemon: /lib64/libc.so.6: version `GLIBC_2.34' not found"
