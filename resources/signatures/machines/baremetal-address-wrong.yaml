id: baremetal-address-wrong
name: The address of a host's management controller is wrong
title: The address of a host's management controller is wrong
quotesError: true
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal: Unknown BMC type
  - in: [resource, event]
    logs: [openshift-install]
    literal: requires a provisioning network
    pattern: 'BMC driver \S+ requires a provisioning network'
  - in: [resource, event]
    logs: [openshift-install]
    literal: /redfish/v1/Systems
    pattern: '/redfish/v1/Systems\S* (?:not found|returned code 404)'
meaning: >-
  Its scheme picks the driver, and its path must name the vendor's own system, such as System.Embedded.1 or 1. Without
  a provisioning network only the virtual media drivers work.
remedies:
  - risk: low
    takesDown: nothing
    text: Look up the system's path under /redfish/v1/Systems of the controller, and correct bmc.address.
examples:
  match:
    - BMC driver ipmi requires a provisioning network
    - Resource /redfish/v1/Systems/1 not found
