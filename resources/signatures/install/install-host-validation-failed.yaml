id: install-host-validation-failed
name: A host fails the installer's checks
title: 'The installer does not begin: {{failure ?? a host fails its checks}}'
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'Cluster is ready for install|Cluster installation in progress|Updated status of the cluster to (?:ready|preparing|installing)'
check: agent-validation-failed
match:
  - logs: [openshift-install]
    literal:
      - Host does not meet the minimum hardware requirements
      - Host couldn't synchronize with any NTP server
      - No connectivity to the majority of hosts
      - Couldn't resolve domain name
      - No eligible disks were found
      - 'validation: Require at least'
      - GiB RAM for role
      - CPU cores for
      - DNS wildcard configuration was detected
  - logs: [openshift-install]
    literal:
      - 'The host name '
      - 'Hostname '
    pattern: '(?:The host name|Hostname) \S+ is forbidden'
meaning: >-
  The assisted or agent-based installer does not begin until every host passes. The message names what is lacking.
remedies:
  - risk: low
    text: Correct that on the host or in its network. The checks run again by themselves.
examples:
  match:
    - 'Host master-0 validation: Require at least 16.00 GiB RAM for role master, found only 8.00 GiB'
    - 'The host name localhost is forbidden'
    - 'Hostname localhost is forbidden'
