id: mco-rhel-nodes-block-upgrade
name: RHEL workers block the next minor upgrade
title: RHEL workers block the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - requires RHCOS
      - RHELNodes
meaning: Workers installed from RHEL packages are not supported after 4.18.
remedies:
  - risk: high
    takesDown: node
    text: Add RHCOS workers, then drain and remove the RHEL ones.
examples:
  match:
    - 2 RHEL nodes, including worker-7, but OpenShift 4.19 requires RHCOS
