id: mirror-image-signature-missing
name: An image has no sigstore attachment to copy
title: An image has no sigstore attachment to copy
area: mirroring
severity: warning
role: cause
tags: [push-failure]
match:
  - logs: [oc-mirror]
    literal: reading signatures
    pattern: 'reading signatures: .*\.sig\b'
meaning: >-
  The tool copies the signing data of each image along with it, and the source has none for this one or refuses to
  serve it.
remedies:
  - risk: low
    text: >-
      If this image need not be verified, switch use-sigstore-attachments off for its repository in a registries.d
      folder for the run. Keep it on for the release's images.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - 'reading signatures: reading manifest sha256-0a1b.sig in registry.example.com/partner/app: name unknown: Image not found'
