id: baremetal-none-available
name: No bare-metal host is free for a machine
title: No bare-metal host is free for a machine
area: machines
severity: warning
role: cause
kind: broad
tags: [machine-failure, join-failure]
explainedBy:
  - causes: [machine-failure]
    when: began-no-later
match:
  - in: [resource, event]
    logs: [machine-controller]
    literal: No available BareMetalHost found
meaning: >-
  A Machine takes a host that is in the state available and matches its selector. There are more replicas than such
  hosts.
remedies:
  - risk: read-only
    text: See in which state the hosts are.
    command: oc get baremetalhosts -A -o 'custom-columns=NAME:.metadata.name,STATE:.status.provisioning.state,BMC:.spec.bmc.address,ERROR:.status.errorMessage'
examples:
  match:
    - No available BareMetalHost found
