id: image-wrong-architecture
name: An image is built for another architecture
title: An image is built for another architecture
area: images
severity: warning
role: cause
match:
  - in: ['*']
    literal:
      - no image found in manifest list for architecture
      - no image found in image index for architecture
meaning: The image has no variant for this node's processor.
remedies:
  - risk: low
    text: Use a multi-architecture image, or keep the pod on matching nodes.
examples:
  match:
    - 'choosing image instance: no image found in manifest list for architecture arm64, variant "v8", OS linux'
