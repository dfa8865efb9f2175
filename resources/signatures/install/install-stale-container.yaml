id: install-stale-container
name: A container left by an earlier attempt blocks the bootstrap script
title: A container left by an earlier attempt blocks the bootstrap script
area: install
severity: critical
role: cause
tags: [join-failure]
match:
  - logs: [bootkube]
    literal:
      - 'is in use: container already exists'
      - is already in use by
    pattern: 'name "[\w-]+" is (?:in use: container already exists|already in use by)'
    near: 'bootkube|bootstrap'
meaning: >-
  The script failed once and restarted, and now stops on a container's name. The first failure is further up in the
  journal.
remedies:
  - risk: read-only
    text: List the containers on the bootstrap host.
    command: ssh core@{{node}} sudo podman ps -a
examples:
  match:
    - 'bootkube.sh[2801]: Error: name "wait-for-ceo" is in use: container already exists'
