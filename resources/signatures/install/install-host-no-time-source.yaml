id: install-host-no-time-source
name: The hosts that are to be installed have no common time
title: The hosts that are to be installed have no common time
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: "Host NTP is synced|'ntp-synced' is now fixed|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)"
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - Host couldn't synchronize with any NTP server
      - clocks are not synchronized (there's more than
      - Host clock is not synchronized
meaning: >-
  The hosts reach no time server, or their clocks are minutes apart. By default they ask public servers, which a
  disconnected site cannot reach.
remedies:
  - risk: read-only
    text: See which time sources a host has, and whether they answer.
    command: ssh core@{{node}} chronyc -n sources
  - risk: low
    text: >-
      Name a reachable server in additionalNTPSources of agent-config.yaml or the InfraEnv, or hand one out by DHCP,
      and open UDP port 123 to it. Set the hardware clocks to UTC.
examples:
  match:
    - "Host master-0 validation: Host couldn't synchronize with any NTP server"
