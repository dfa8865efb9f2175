id: install-host-validation-failed
name: A host fails the installer's checks
title: 'The installer does not begin: {{failure ?? a host fails its checks}}'
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'Cluster is ready for install|Cluster installation in progress|Updated status of the cluster to (?:ready|preparing|installing)'
yieldsTo: [any]
check: agent-validation-failed
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - Host does not meet the minimum hardware requirements
      - due to following failing validation(s)
    pattern: '(?:minimum hardware requirements|failing validation\(s\))(?:: (?P<failure>(?:[^"()\n]|\([^"()\n]*\)){1,200}))?'
  - in: [resource]
    logs: [openshift-install]
    literal:
      - 'Require at least '
      - is not eligible to participate in
    pattern: '(?P<failure>(?:Require at least [\d.]+ (?:\w+ RAM|CPU cores) for|the minimum required (?:RAM|CPU cores) for any role)[^";\n]*)'
  - in: [resource]
    logs: [openshift-install]
    literal:
      - Host is not compatible with cluster platform
      - has not yet been configured with a default route
      - Address networks are overlapping
      - The cluster must have exactly
      - MTU is broken. Interface
      - disk.EnableUUID isn't enabled
      - Collisions detected for host
      - above the tolerated threshold of
    pattern: '(?P<failure>(?:Host is not compatible with|Host has not yet been configured|Address networks are overlapping|The cluster must have exactly|MTU is broken|VSphere disk\.EnableUUID|Collisions detected for|A total (?:network latency|packet loss) above the)[^";\n]{0,160})'
meaning: The assisted or agent-based installer does not begin until every host passes its checks.
remedies:
  - risk: low
    text: Correct that on the host or in its network. The checks run again by themselves.
examples:
  match:
    - 'Host master-0 validation: Require at least 16.00 GiB RAM for role master, found only 8.00 GiB'
    - 'Host master-0 validation: Host has not yet been configured with a default route.'
  noMatch:
    - 'Host master-0 validation: Sufficient CPU cores for role master'
