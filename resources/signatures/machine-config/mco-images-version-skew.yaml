id: mco-images-version-skew
name: The machine-config operator and its ConfigMaps are of different releases
title: The machine-config operator and its ConfigMaps are of different releases
area: machine-config
severity: warning
role: symptom
grace: 15m
match:
  - in: [operator]
    literal:
      - refusing to read images.json version
      - refusing to read osImageURL version
meaning: >-
  The cluster-version operator has applied only some of this operator's manifests. If that lasts, find out where it
  stopped.
harmless: For the first minutes of this operator's upgrade.
remedies:
  - risk: read-only
    text: See what the upgrade waits for.
    command: oc adm upgrade
examples:
  match:
    - refusing to read images.json version "4.15.2", operator version "4.14.9"
