id: image-short-name-unresolved
name: An image is named without its registry
title: An image is named without its registry
area: images
severity: warning
role: cause
tags: [image-pull-failure]
match:
  - in: [pod, event]
    literal:
      - did not resolve to an alias and no
      - short-name resolution enforced but cannot prompt
      - short name mode is enforcing
meaning: The runtime does not guess the registry of a short name, or has none to search.
remedies:
  - risk: low
    text: Write the image's full name, beginning with its registry.
examples:
  match:
    - short-name "shop:1" did not resolve to an alias and no unqualified-search registries are defined in "/etc/containers/registries.conf"
