id: baremetal-host-error
name: A bare-metal host cannot be managed or provisioned
title: A bare-metal host cannot be managed or provisioned
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal:
      - Failed to get power state for node
      - IPMI call failed
      - Redfish exception occurred
      - Failed to inspect hardware
      - timeout reached while inspecting the node
      - No suitable device was found for deployment
      - Image provisioning failed
meaning: >-
  Its management controller is unreachable or refuses the credentials, the host did not boot the agent, or no disk
  matches the root device hints.
remedies:
  - risk: read-only
    text: Read the hosts' errors.
    command: oc -n openshift-machine-api get baremetalhosts
examples:
  match:
    - 'Failed to get power state for node 0a1b. Error: IPMI call failed: power status.'
