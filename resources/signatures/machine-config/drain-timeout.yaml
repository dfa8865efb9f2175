id: drain-timeout
name: A node cannot be drained
title: '{{nodes ?? A node}} cannot be drained, which holds up the {{pool ?? node}} update'
area: machine-config
severity: critical
role: cause
kind: broad
tags: [node-update-failure]
while: [node-draining]
clearedBy: 'operation successful; applying|[Dd]rain complete|Successful drain'
explainedBy:
  - causes: [drain-blocker]
    because: A drain cannot finish while a pod stays on the node.
  - causes: [webhook-unreachable, webhook-denied, webhook-without-endpoints]
    when: began-no-later
    because: Evictions pass through admission webhooks.
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: failed to drain node
    pattern: 'failed to drain node(?: ?: (?:\S+ )?after 1 hour| \(\d+ tries\))'
  - logs: [machine-config-controller]
    literal: drain exceeded timeout
    pattern: 'node (?P<node>[\w.-]+): drain exceeded timeout'
  - in: [alert]
    literal:
      - MCDDrainError
      - MCCDrainError
meaning: >-
  Some pods could not be removed in time. Usually a PDB refuses the eviction, or a pod never finishes
  terminating. This error does not say which pod; the eviction errors in the log do. The update resumes by itself once
  the pod is gone.
remedies:
  - risk: read-only
    text: List the pods that are still on the node, and the PDBs.
    command: oc get pods -A --field-selector spec.nodeName={{node}}; oc get pdb -A
  - risk: do-not
    text: >-
      Force-delete the pods or drain with --disable-eviction before you know what they are. That can break a storage
      or etcd quorum.
collect:
  - text: >-
      The machine-config-controller's log, which names the pod that blocks the drain (through 4.10, the daemon's log
      on that node)
    command: oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller
    unlessHeld: controller-log
examples:
  match:
    - 'failed to drain node: worker-1 after 1 hour. Please see machine-config-controller logs for more information'
    - 'failed to drain node : worker-1 after 1 hour'
    - 'failed to drain node (5 tries): timed out waiting for the condition'
    - 'node worker-1: drain exceeded timeout: 1h0m0s. Will continue to retry.'
  noMatch:
    - 'node worker-1: Drain failed. Waiting 1 minute then retrying.'
