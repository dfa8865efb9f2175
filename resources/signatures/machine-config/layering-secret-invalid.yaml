id: layering-secret-invalid
name: A secret that a pool's image build needs is missing or invalid
title: A secret that a pool's image build needs is missing or invalid
quotesError: true
area: machine-config
severity: warning
role: cause
tags: [pool-failure, layered-build-failure]
match:
  - in: [pool, operator, resource]
    logs: [machine-os-builder]
    literal:
      - could not get base image pull secret
      - could not get final image push secret
      - could not get rendered push secret
      - has no rendered image push secret
  - in: [pool, operator, resource]
    logs: [machine-os-builder]
    literal: for MachineOSConfig
    pattern: 'could not (?:get secret|validate \w+) \S+ for MachineOSConfig'
meaning: >-
  The secrets that a MachineOSConfig names must be pull secrets in the namespace openshift-machine-config-operator.
remedies:
  - risk: read-only
    text: See which there are.
    command: oc -n openshift-machine-config-operator get secrets
  - risk: high
    takesDown: pool
    text: Create the secret there, or correct its name. A successful build is rolled out, and reboots the pool.
examples:
  match:
    - 'could not get final image push secret builder-push: secrets "builder-push" not found'
