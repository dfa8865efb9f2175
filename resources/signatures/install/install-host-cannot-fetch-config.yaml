id: install-host-cannot-fetch-config
name: A host that is being installed cannot fetch its config from the cluster
title: A host that is being installed cannot fetch its config from the cluster
area: install
severity: critical
role: cause
kind: broad
tags: [join-failure]
yieldsTo: [any]
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - Host timed out when pulling the configuration files
      - has failed to download the ignition file from
meaning: >-
  The host fetches its config from port 22623 or 22624 of the API's address. That name does not resolve there, the
  port is closed, or the host came up from its disk without its network settings.
remedies:
  - risk: read-only
    text: Look at the host's console, and try api-int on ports 22623 and 22624 from its network.
examples:
  match:
    - This host has failed to download the ignition file from the cluster, please ensure the host can reach the cluster
