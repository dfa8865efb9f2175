id: baremetal-controller-unreachable
name: A host's management controller cannot be reached
title: A host's management controller cannot be reached
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal:
      - Redfish connection failed for node
      - Unable to connect to http
    pattern: 'Redfish connection failed for node|Unable to connect to https?://\S+/redfish/'
    unless: CERTIFICATE_VERIFY_FAILED
meaning: >-
  Ironic runs on a master, or during installation on the bootstrap host, and must reach the controller from there. Its
  address is wrong, there is no route, or a proxy is in the way.
remedies:
  - risk: read-only
    text: Try the controller from a master or the bootstrap host. Any HTTP answer shows that the path is open.
    command: curl -ksSI https://{{controller}}/redfish/v1/
  - risk: low
    text: Correct the host's bmc.address, or open the path to it.
  - risk: do-not
    text: >-
      Delete the BareMetalHost of a running node, or clear its image, to start again. That powers the host off and can
      erase its disks.
examples:
  match:
    - 'Failed to get power state for node 0a1b. Error: Redfish connection failed for node 0a1b: Unable to connect to https://192.0.2.20/redfish/v1/. Error: timed out'
