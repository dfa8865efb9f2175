id: drain-blocked-by-pdb
name: A PDB blocks a drain
title: '{{budget ?? A PDB}} keeps {{pods ?? a pod}} in {{namespace ?? its namespace}} from being evicted'
area: machine-config
severity: critical
role: cause
tags: [drain-blocker]
while: [node-draining]
clearedBy: 'Evicted pod|operation successful; applying|[Dd]rain complete|Successful drain|\bdrained$'
grace: 20m
noGraceWhile: [node-update-failing]
explainedBy:
  - causes: [vm-not-migratable]
    because: A virtual machine's pod is protected until the machine has been migrated.
    ifText: virt-launcher-
match:
  - in: [node-update, event, resource]
    logs: [machine-config-controller, machine-config-daemon]
    literal: error when evicting pod
    pattern: 'error when evicting pods?[/ ]"(?P<pod>[\w.-]+)"(?: -n "(?P<namespace>[\w-]+)")?[^:]*: Cannot evict pod as it would violate the pod''s disruption budget'
  - in: [paste]
    literal: Cannot evict pod as it would violate
    unless: 'error when evicting pod'
meaning: >-
  The pod's PodDisruptionBudget allows no disruption, because the workload has a single replica, its other replicas
  are unhealthy, or the PDB demands all of them. The drain waits for ever, and the node cannot update.
harmless: For some minutes while a replacement pod starts, which is routine for routers and etcd guards.
remedies:
  - risk: read-only
    text: Find the PDB that allows 0 disruptions, and check the other replicas.
    command: oc -n {{namespace}} get pdb,pods -o wide
  - risk: low
    takesDown: nothing
    text: Heal or scale up the workload so that the PDB allows one disruption. The drain then goes on by itself.
  - risk: high
    takesDown: node
    text: Relax the PDB until the node has drained. The workload may be down meanwhile.
    preconditions:
      - text: the pod does not guard a quorum of the platform or its storage
        fact: namespace-is-not-platform
      - text: the workload's owner accepts the downtime
collect:
  - text: The PDB and its pods
    command: oc adm inspect ns/{{namespace}}
references:
  - title: Runbook MachineConfigControllerDrainError
    url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
examples:
  match:
    - 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    - 'error when evicting pod "db-0" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
  noMatch:
    - 'error when evicting pods/"db-0" -n "shop": global timeout reached: 1m30s'
