id: machine-failed
name: A machine has failed
title: '{{subjects ?? A machine}} {{has/have}} failed'
area: machines
severity: warning
role: cause
kind: broad
tags: [machine-failure]
check: machine-failed
explainedBy:
  - causes: [cloud-failure]
    when: began-no-later
match:
  - in: [resource, event]
    logs: [machine-controller]
    literal:
      - Can't find created instance
      - error launching instance
      - reconciler failed to Create machine
    unless: requeue in
  - in: [resource, event]
    logs: [machine-controller]
    literal: failed to create instance
    unless: requeue in
    near: (?i)machine
meaning: Its instance could not be created or has vanished. A failed Machine is never retried.
remedies:
  - risk: high
    takesDown: node
    text: Correct the MachineSet, and delete the Machine so that it is made anew. Whatever is on its instance is lost.
    command: oc -n openshift-machine-api delete machines.machine.openshift.io {{name}}
    preconditions:
      - text: it is no master, for which etcd's member must be replaced first
        fact: machine-is-not-master
examples:
  match:
    - Can't find created instance.
