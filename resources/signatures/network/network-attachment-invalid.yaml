id: network-attachment-invalid
name: The definition of an additional network has a setting that its plug-in refuses
title: The definition of an additional network has a setting that its plug-in refuses
quotesError: true
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal:
      - unknown macvlan mode
      - unknown ipvlan mode
      - IPAM plugin returned missing IP config
      - no IP ranges specified
      - must be [0, master MTU
      - parameter set for Whereabouts
    pattern: '(?P<error>unknown (?:mac|ip)vlan mode: "[^"]*"|IPAM plugin returned missing IP config|no IP ranges specified|invalid MTU \d+, must be \S+ master MTU\(\d+\)\]|invalid CIDR \(do you have[^)]*\))'
meaning: >-
  The JSON in a NetworkAttachmentDefinition is checked only when a pod uses it. macvlan has the modes bridge, private,
  vepa and passthru, and ipvlan has l2, l3 and l3s. The MTU cannot exceed that of the host interface, and ipam needs a
  range or an address.
remedies:
  - risk: read-only
    text: Look at the definitions of the additional networks.
    command: oc -n {{namespace}} get network-attachment-definitions -o yaml
  - risk: low
    text: >-
      Correct the definition, or its entry under additionalNetworks of the network operator if it comes from there.
      Waiting pods pick it up by themselves.
examples:
  match:
    - 'error adding container to network "storage": unknown ipvlan mode: "bridge"'
