id: sriov-policy-refused
name: An SR-IOV policy does not fit the network cards
title: An SR-IOV policy does not fit the network cards
quotesError: true
area: network
severity: warning
role: cause
match:
  - in: [resource]
    literal:
      - no supported NIC is selected by the nicSelector
      - is larger than TotalVfs
      - is overlapped with existing policy
  - in: [resource]
    literal: exceed the maximum allowed value
    pattern: 'numVfs\(\d+\) in CR'
meaning: >-
  It selects no supported card, asks for more virtual functions than the firmware allows, or overlaps with another
  policy. A card that allows none has SR-IOV switched off in its firmware.
remedies:
  - risk: read-only
    text: See the cards and their limits.
    command: oc get sriovnetworknodestates -A -o yaml
  - risk: high
    takesDown: node
    text: Correct the policy. The operator drains the nodes that it selects, and may reboot them.
examples:
  match:
    - no supported NIC is selected by the nicSelector in CR fast-net
