id: api-flooded
name: One client floods the API
title: One client floods the API
area: control-plane
severity: warning
role: cause
tags: [control-plane-failure]
check: walk
meaning: >-
  The API servers spend their time and memory on that client, and turn other requests away.
remedies:
  - risk: low
    text: Scale that client down, or have it watch objects rather than list them again and again.
