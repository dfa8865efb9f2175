id: program-wrong-format
name: A program cannot be executed on this processor
title: A program cannot be executed on this processor
area: workloads
severity: warning
role: cause
tags: [pod-cause]
match:
  - in: [pod, event]
    logs: [bootkube]
    literal: xec format error
meaning: 'The file is built for another architecture, is a script without a #! line, or is empty or cut short.'
remedies:
  - risk: low
    text: >-
      Compare the architecture of the image or program with the host's, and use a matching or multi-architecture
      build. If they agree and only one host fails, its copy is damaged.
examples:
  match:
    - 'exec /usr/bin/shop: exec format error'
