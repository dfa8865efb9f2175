id: volume-iscsi-login-failed
name: A node cannot log in to the iSCSI target
title: A node cannot log in to the iSCSI target
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal:
      - iSCSI login failed
      - 'iscsiadm: Could not login to'
      - 'iscsiadm: No portals found'
meaning: >-
  The node cannot reach port 3260 of the storage, its initiator name is not allowed there or is shared with another
  node, or the CHAP secret is wrong.
remedies:
  - risk: read-only
    text: Compare the node's initiator name with what the storage allows.
    command: oc debug node/{{node}} -- chroot /host cat /etc/iscsi/initiatorname.iscsi
examples:
  match:
    - 'failed to stage volume: iSCSI login failed'
