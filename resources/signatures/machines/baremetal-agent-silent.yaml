id: baremetal-agent-silent
name: A bare-metal host does not report back after it was started
title: A bare-metal host does not report back after it was started
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal:
      - imeout reached while inspecting the node
      - Timeout reached while cleaning the node
      - Timeout reached while waiting for callback for node
meaning: >-
  The host was told to boot the agent, which never called Ironic. It did not boot from the network or the image, got
  no address, or cannot reach port 6385 or 5050.
remedies:
  - risk: read-only
    text: >-
      Watch the host's console through one attempt. Check bootMACAddress, the boot mode, DHCP or the static network
      settings, and the host's clock.
  - risk: do-not
    text: >-
      Delete the BareMetalHost of a running node, or clear its image, to start again. That powers the host off and can
      erase its disks.
examples:
  match:
    - timeout reached while inspecting the node
