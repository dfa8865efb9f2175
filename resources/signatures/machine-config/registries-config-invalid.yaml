id: registries-config-invalid
name: The cluster's registry or mirror settings are invalid
title: The cluster's registry or mirror settings are invalid
quotesError: true
area: machine-config
severity: warning
role: cause
match:
  - in: [resource, pool, operator]
    logs: [machine-config-controller]
    literal:
      - only one of AllowedRegistries or BlockedRegistries
      - to blocked registries, cannot block the
      - conflicting mirrorSourcePolicy
      - failed to generate registries config
      - could not update registries config with new changes
  - in: [resource, pool, operator]
    logs: [machine-config-controller]
    literal: invalid entry for
    pattern: 'invalid entry for \w+(?: \w+)? (?:registries|mirrors?|source)'
meaning: No registries.conf can be made from the Image object and the mirror sets, so the nodes keep the old one.
remedies:
  - risk: high
    takesDown: masters
    text: Correct the object that the error names. Nodes may drain as the change rolls out.
examples:
  match:
    - only one of AllowedRegistries or BlockedRegistries may be specified
