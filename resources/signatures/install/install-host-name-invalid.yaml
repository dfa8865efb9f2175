id: install-host-name-invalid
name: A host that is to be installed has no usable name
title: 'The installer does not begin: the host name {{given}} is {{fault}}'
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'Hostname \S+ is (?:allowed|unique)|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - 'The host name '
      - 'Hostname '
    pattern: '(?:The host name|Hostname) (?P<given>\S+) is (?P<fault>forbidden|not unique)'
meaning: >-
  A host takes its name from the installation settings, DHCP or reverse DNS. Each needs its own, in lower case, and
  localhost is refused.
remedies:
  - risk: low
    text: >-
      Give each host a hostname in agent-config.yaml or in the installer's console, or hand it out by DHCP or reverse
      DNS. A setting applies only if its MAC address is the host's.
examples:
  match:
    - The host name localhost is forbidden
    - Hostname localhost is forbidden
    - 'Host node validation: Hostname node is not unique in cluster'
  noMatch:
    - Hostname master-0 is unique in cluster
