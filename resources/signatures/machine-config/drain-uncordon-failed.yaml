id: drain-uncordon-failed
name: A node cannot be cordoned or uncordoned
title: '{{nodes ?? A node}} cannot be cordoned or uncordoned'
area: machine-config
severity: critical
role: cause
kind: broad
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
explainedBy:
  - causes: [webhook-unreachable, webhook-denied]
    when: began-no-later
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - failed to uncordon node
      - failed to cordon/uncordon node
      - while attempting to uncordon node
meaning: >-
  The controller changes a node's schedulability for the daemon. It is not running, cannot reach the API, or a webhook
  refuses the change.
remedies:
  - risk: read-only
    text: Check the controller's pod.
    command: oc -n openshift-machine-config-operator get pods -l k8s-app=machine-config-controller
examples:
  match:
    - 'failed to uncordon node: worker-1 after 10 minutes. Please see machine-config-controller logs for more information'
