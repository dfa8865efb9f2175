id: volume-full
name: A data volume is full, or nearly
title: The volume of {{claim ?? a claim}} is nearly full
area: storage
severity: warning
role: cause
tags: [storage-failure]
match:
  - in: [alert]
    literal:
      - KubePersistentVolumeFillingUp
      - ImageRegistryStorageFull
meaning: Its application fails once the space has run out. The disk of the node is not at fault.
remedies:
  - risk: low
    text: Expand the claim, if its class allows that, or have the application keep less.
  - risk: do-not
    text: Delete files on the volume by hand, or the claim itself, without knowing what the application needs.
references:
  - title: Runbook KubePersistentVolumeFillingUp
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeFillingUp.md
examples:
  match:
    - KubePersistentVolumeFillingUp is firing
