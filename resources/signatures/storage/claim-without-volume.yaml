id: claim-without-volume
name: A claim has no volume that it could bind to
title: A claim has no volume that it could bind to
area: storage
severity: warning
role: cause
tags: [storage-failure]
per: [culprit]
check: walk
meaning: >-
  A claim gets its volume from the provisioner of its storage class, or takes one made by hand that matches its class,
  size, access modes and selector. Pods that mount it wait until then.
remedies:
  - risk: read-only
    text: Compare the claim with the classes and the volumes.
    command: oc -n {{namespace}} get pvc,pv,storageclass
  - risk: low
    text: >-
      Provide what the claim asks for, or make it again with a class that works. A claim that was never bound holds no
      data.
  - risk: do-not
    text: Clear the claimRef of a Released volume before its old data is known to be safe to hand over.
