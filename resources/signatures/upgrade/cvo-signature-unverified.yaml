id: cvo-signature-unverified
name: The release's signature cannot be verified
title: The release's signature cannot be verified
area: upgrade
severity: critical
role: cause
match:
  - in: [cluster-version]
    logs: [cluster-version-operator]
    literal:
      - The update cannot be verified
      - unable to locate a valid signature
      - against keyrings
      - ImageVerificationFailed
meaning: >-
  The cluster cannot fetch the signature, as when it is disconnected, or the release was named by tag or is unsigned.
  The old version runs on.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Apply the signature ConfigMap that mirroring wrote, and name the release by digest. The upgrade then starts, and
      reboots every node.
  - risk: do-not
    text: Force the upgrade. That also skips every precondition.
examples:
  match:
    - 'The update cannot be verified: unable to locate a valid signature for one or more sources'
