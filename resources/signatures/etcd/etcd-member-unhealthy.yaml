id: etcd-member-unhealthy
name: An etcd member is unhealthy
title: 'The etcd member on {{nodes ?? a master}} is unhealthy: {{available}} of {{members}} are left'
area: etcd
severity: critical
role: cause
kind: broad
tags: [etcd-failure]
grace: 15m
check: etcd-member-unhealthy
explainedBy:
  - causes: [node-down]
    when: same-node
  - causes: [etcd-data-damaged, etcd-member-removed, etcd-slow-disk]
    when: same-node
match:
  - in: [operator]
    literal: members are available,
    pattern: '(?P<available>\d+) of (?P<members>\d+) members are available, (?P<node>[\w.-]+) (?:is unhealthy|has not started)'
meaning: etcd needs a majority of its members. Of three, it runs on with two, and stops with one.
harmless: While one master reboots.
remedies:
  - risk: read-only
    text: Look at the etcd pods.
    command: oc -n openshift-etcd get pods -l app=etcd -o wide
  - risk: do-not
    text: Reboot or drain another master, or replace the member without a backup.
collect:
  - text: A must-gather, for the members' logs and health
    command: oc adm must-gather
    unlessHeld: pod-logs
  - text: If the API does not answer, the member's log over SSH
    command: ssh core@{{node}} 'sudo crictl logs --tail=500 $(sudo crictl ps -aq --latest --name "^etcd$")'
    unlessHeld: pod-logs
examples:
  match:
    - 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy'
  noMatch:
    - 'EtcdMembersAvailable: 3 members are available'
