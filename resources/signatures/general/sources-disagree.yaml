id: sources-disagree
name: Two sources contradict each other
title: 'Sources disagree: {{claim}}'
area: general
severity: info
role: cause
per: [subject]
check: sources-disagree
meaning: >-
  They were collected at different moments or from different clusters, or one of the reporters is stuck. Trust neither
  alone.
collect:
  - text: Both again, taken together
    command: oc get nodes,machineconfigpools,clusteroperators -o yaml
