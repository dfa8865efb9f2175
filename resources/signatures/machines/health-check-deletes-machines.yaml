id: health-check-deletes-machines
name: A MachineHealthCheck deletes one Machine after another
title: A MachineHealthCheck deletes one Machine after another
area: machines
severity: warning
role: cause
per: [subject]
check: walk
meaning: >-
  Each replacement is judged unhealthy in its turn. Either the check allows less time than a Machine needs to become a
  node, or new Machines cannot join at all.
remedies:
  - risk: low
    takesDown: nothing
    text: Pause the check, so that a new Machine lives long enough to be examined.
    command: oc -n {{namespace}} annotate machinehealthcheck.machine.openshift.io {{name}} cluster.x-k8s.io/paused=""
  - risk: low
    takesDown: nothing
    text: If Machines then join, raise nodeStartupTimeout, whose default is 10m, and remove that annotation.
