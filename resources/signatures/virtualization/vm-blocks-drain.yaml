id: vm-blocks-drain
name: A virtual machine that cannot migrate blocks a drain
title: 'Virtual machine {{guest}} cannot migrate, and blocks a drain'
area: virtualization
severity: warning
role: cause
tags: [drain-blocker]
while: [node-draining]
explainedBy:
  - causes: [vm-not-migratable]
    when: same-namespace
match:
  - in: [node-update, resource, event]
    logs: [machine-config-controller]
    literal: is configured with an eviction strategy but is not live-migratable
    pattern: 'VMI (?P<guest>\S+) is configured with an eviction strategy'
meaning: >-
  Its eviction strategy allows only live migration, which its disks, network or devices rule out. The drain waits
  until the guest has stopped.
remedies:
  - risk: read-only
    text: See why it cannot migrate.
    command: oc get vmi -A -o 'custom-columns=NAME:.metadata.name,NODE:.status.nodeName,REASON:.status.conditions[?(@.type=="LiveMigratable")].message'
  - risk: high
    takesDown: nothing
    text: Stop the guest in an orderly way, and start it again on another node. It is out of service meanwhile.
    preconditions:
      - text: its owner agrees
  - risk: do-not
    text: Delete its virt-launcher pod by force.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI db is configured with an eviction strategy but is not live-migratable'
