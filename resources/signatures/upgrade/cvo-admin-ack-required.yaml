id: cvo-admin-ack-required
name: The next minor upgrade needs an administrator's acknowledgement
title: The next minor upgrade needs an administrator's acknowledgement
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - AdminAckRequired
      - requires admin consideration
      - require admin consideration
meaning: The next release removes or requires something, which the message describes. Patch upgrades are not affected.
remedies:
  - risk: read-only
    text: Read the gates.
    command: oc -n openshift-config-managed get configmap admin-gates -o yaml
  - risk: high
    takesDown: masters
    text: Set the gate's key to "true" in openshift-config/admin-acks. An upgrade that was requested then starts.
    preconditions:
      - text: what the message asks for has been checked and done
examples:
  match:
    - 'Reason: AdminAckRequired'
