id: kubelet-version-skew
name: Kubelets lag too far behind the control plane
title: The kubelet on {{nodes ?? some nodes}} is at or past the allowed distance from the control plane
area: nodes
severity: warning
role: cause
kind: advisory
check: kubelet-skew
explainedBy:
  - causes: [pool-failure, node-update-failure]
    because: Kubelets are updated with their pool.
match:
  - in: [upgrade-gate, cluster-version, operator]
    literal:
      - will not be supported in the next OpenShift minor version upgrade
      - too far behind the target API server version
      - unsupported kubelet version skew
meaning: >-
  A pool has missed at least one minor release, because it is paused or stuck. No further minor upgrade is safe until
  it has caught up.
harmless: During an upgrade from one EUS version to the next, such as 4.18 to 4.20, or 4.22 to 5.2.
remedies:
  - risk: read-only
    text: Find the pool that is behind.
    command: oc get machineconfigpools
examples:
  match:
    - Kubelet minor versions on 2 nodes will not be supported in the next OpenShift minor version upgrade.
