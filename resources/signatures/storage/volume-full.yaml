id: volume-full
name: A data volume is nearly full
title: A data volume is nearly full
area: storage
severity: warning
role: cause
tags: [storage-failure]
match:
  - in: [alert]
    literal:
      - KubePersistentVolumeFillingUp
      - ImageRegistryStorageFull
      - CephClusterCriticallyFull
      - CephOSDCriticallyFull
meaning: Its application will fail when the space runs out.
remedies:
  - risk: low
    text: Expand the claim, if its class allows that.
references:
  - title: Runbook KubePersistentVolumeFillingUp
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeFillingUp.md
examples:
  match:
    - KubePersistentVolumeFillingUp is firing
