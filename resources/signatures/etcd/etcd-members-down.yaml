id: etcd-members-down
name: Monitoring cannot reach a member of etcd
title: Monitoring cannot reach a member of etcd
area: etcd
severity: warning
role: cause
kind: broad
tags: [etcd-failure]
explainedBy:
  - causes: [node-down, etcd-member-unhealthy, etcd-data-damaged, etcd-member-removed]
    when: began-no-later
match:
  - in: [alert]
    literal: etcdMembersDown
meaning: A member does not answer, or its peers cannot reach it. With one of three out, the next failure stops the API.
harmless: While one master reboots.
remedies:
  - risk: read-only
    text: Look at the members and their masters.
    command: oc -n openshift-etcd get pods -l app=etcd -o wide; oc get nodes -l node-role.kubernetes.io/master
  - risk: do-not
    text: Reboot or drain another master.
references:
  - title: Runbook etcdMembersDown
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
examples:
  match:
    - etcdMembersDown is firing
