id: egress-ip-unassigned
name: No node can take an egress IP
title: No node can take an egress IP
area: network
severity: warning
role: cause
match:
  - in: [event]
    literal:
      - no assignable nodes for EgressIP
      - which can host any of the egress IPs
meaning: >-
  An egress IP goes to a Ready node that has the label k8s.ovn.org/egress-assignable and a subnet that holds the
  address.
remedies:
  - risk: read-only
    text: See which nodes have the label.
    command: oc get nodes -l k8s.ovn.org/egress-assignable -o wide
  - risk: low
    text: Label at least two workers in that subnet, or choose an address in theirs.
examples:
  match:
    - 'no assignable nodes for EgressIP: shop, please tag at least one node with label: k8s.ovn.org/egress-assignable'
