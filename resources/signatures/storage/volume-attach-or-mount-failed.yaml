id: volume-attach-or-mount-failed
name: A volume cannot be attached or mounted
title: A volume of {{subjects ?? a pod}} cannot be attached or mounted
quotesError: true
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: 'AttachVolume\.Attach succeeded|Started container'
yieldsTo: [any, volume-file-system-damaged]
match:
  - in: [event]
    literal:
      - AttachVolume.Attach failed
      - MountVolume.MountDevice failed
      - MountVolume.WaitForAttach failed
      - 'mount failed: exit status'
      - 'mount.nfs:'
      - MapVolume.MapPodDevice failed
      - MapVolume.SetUpDevice failed
      - MapVolume.WaitForAttach failed
  - in: [event]
    literal: MountVolume.SetUp failed
    pattern: 'MountVolume\.SetUp failed for volume \S+ : rpc error'
meaning: >-
  The storage system or its driver refuses or does not answer, so the pod does not start. The cluster keeps trying.
remedies:
  - risk: read-only
    text: Look at the storage driver's pods on that node, and then at their logs.
    command: oc get pods -A -o wide --field-selector spec.nodeName={{podNode}} | grep -iE 'csi|trident'
  - risk: do-not
    text: Delete the claim or its volume to start again. Its data may be deleted with it.
examples:
  match:
    - 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32'
