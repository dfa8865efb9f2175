id: known-noise
name: A message that looks alarming is routine
title: A message that looks alarming is routine
area: general
severity: info
role: cause
check: pasted-noise
# These can also follow from real trouble, so the log viewer does not count them as noise.
match:
  - in: [paste]
    literal:
      - error retrieving resource lock
      - Drain failed. Waiting
  - in: [paste]
    literal: Still waiting for the
    unless: x509
  - in: [paste]
    literal: MachineConfigPool set for MachineConfig
    pattern: 'MachineConfigPool set for MachineConfig .*role:(?:master|worker)[\] ]'
meaning: >-
  Healthy clusters log this all the time: it tells of a retry, a probe or a start-up. By itself it explains nothing.
examples:
  match:
    - 'error retrieving resource lock shop/leader: context canceled'
