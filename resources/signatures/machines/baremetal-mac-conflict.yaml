id: baremetal-mac-conflict
name: Two bare-metal hosts have the same boot MAC address
title: 'The boot MAC address {{mac}} belongs to another bare-metal host'
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal: conflicts with existing node
    pattern: 'MAC address (?P<mac>\S+) conflicts with existing node'
  - in: [resource, event]
    logs: [openshift-install]
    literal: A port with MAC address
    pattern: 'A port with MAC address (?P<mac>\S+) already exists'
meaning: The address was copied from another host, or an earlier BareMetalHost of this machine still exists.
remedies:
  - risk: read-only
    text: Find the other host.
    command: oc get baremetalhosts -A -o 'custom-columns=NAME:.metadata.name,MAC:.spec.bootMACAddress,USER:.spec.consumerRef.name'
  - risk: do-not
    text: >-
      Delete the BareMetalHost of a running node, or clear its image, to start again. That powers the host off and can
      erase its disks.
examples:
  match:
    - MAC address 52:54:00:aa:bb:01 conflicts with existing node openshift-machine-api~worker-1
