id: baremetal-ipmi-failing
name: IPMI calls to a host's management controller fail
title: IPMI calls to a host's management controller fail
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal: IPMI call failed
meaning: >-
  IPMI gives the same error for a controller that cannot be reached and for wrong credentials. Many controllers have
  IPMI over LAN switched off.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Check that IPMI over LAN is on, that UDP port 623 is open from the masters and the bootstrap host, and the
      account's password and privilege. Prefer Redfish where the controller has it.
examples:
  match:
    - 'Failed to get power state for node 0a1b. Error: IPMI call failed: power status.'
