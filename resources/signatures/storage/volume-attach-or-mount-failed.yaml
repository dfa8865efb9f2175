id: volume-attach-or-mount-failed
name: A volume cannot be attached or mounted
title: A volume of {{subjects ?? a pod}} cannot be attached or mounted
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: 'AttachVolume\.Attach succeeded|Started container'
yieldsTo: [any]
match:
  - in: [event]
    literal:
      - AttachVolume.Attach failed
      - MountVolume.MountDevice failed
      - MountVolume.WaitForAttach failed
      - 'mount failed: exit status'
      - 'mount.nfs:'
      - MapVolume.MapPodDevice failed
meaning: The storage system or its driver refuses or does not answer. The end of the error is their own word.
remedies:
  - risk: read-only
    text: Read the pod's events, and check the driver's pods.
    command: oc -n {{namespace}} describe pod {{pod}}
examples:
  match:
    - 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32'
