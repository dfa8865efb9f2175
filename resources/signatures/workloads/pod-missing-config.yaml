id: pod-missing-config
name: A pod needs a Secret or ConfigMap that does not exist
title: '{{subjects ?? A pod}} {{needs/need}} {{type}} {{missing}}, which does not exist'
area: workloads
severity: warning
role: cause
tags: [pod-cause]
clearedBy: 'Started container|Created container|Container image .* already present'
per: [namespace]
match:
  - in: [pod, event]
    literal:
      - MountVolume.SetUp failed
      - CreateContainerConfigError
      - 'Error: secret'
      - 'Error: configmap'
    pattern: '(?P<type>secret|configmap)s? "(?P<missing>[\w.-]+)" not found'
meaning: >-
  The pod cannot start until it is there. If it is a serving certificate, the service-ca operator should have made it.
harmless: For the first minutes of an installation or rollout.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Create the missing Secret or ConfigMap, or correct its name where it is set. The pod then starts by itself.
examples:
  match:
    - 'MountVolume.SetUp failed for volume "tls" : secret "shop-tls" not found'
