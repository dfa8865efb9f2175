id: baremetal-host-error
name: A bare-metal host cannot be managed or provisioned
title: A bare-metal host cannot be managed or provisioned
quotesError: true
area: machines
severity: warning
role: cause
kind: broad
tags: [machine-failure, join-failure]
yieldsTo: [any]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal:
      - Failed to get power state for node
      - Failed to change power state
      - Redfish exception occurred
      - Failed to inspect hardware
      - Image provisioning failed
      - Failed to prepare to deploy
      - Host adoption failed
meaning: The bare-metal operator has stopped at this step, and tries again with growing pauses.
remedies:
  - risk: read-only
    text: See which hosts are affected, and in which state.
    command: oc get baremetalhosts -A -o 'custom-columns=NAME:.metadata.name,STATE:.status.provisioning.state,BMC:.spec.bmc.address,ERROR:.status.errorMessage'
  - risk: do-not
    text: >-
      Delete the BareMetalHost of a running node, or clear its image, to start again. That powers the host off and can
      erase its disks.
examples:
  match:
    - 'Image provisioning failed: Deploy step deploy.write_image failed: the agent returned an error'
