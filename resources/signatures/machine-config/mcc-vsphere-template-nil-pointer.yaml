id: mcc-vsphere-template-nil-pointer
name: The controller fails on a vSphere template for lack of infrastructure data
title: The machine-config-controller fails on a vSphere template, because its ControllerConfig lacks infrastructure data
area: machine-config
severity: critical
role: cause
tags: [template-failure]
while: [machine-config-failing]
match:
  - in: [controller-config, pool, operator]
    logs: [machine-config-controller]
    literal: nil pointer evaluating
    pattern: 'vsphere.* at <\.Infra[\w.]*>: nil pointer evaluating \S+'
meaning: >-
  A template of 4.4 reads the platform status, which the ControllerConfig of a vSphere cluster installed at 4.1 does not
  have. No pool can render, so the upgrade stops at machine-config. The nodes keep running their old config.
remedies:
  - risk: high
    takesDown: masters
    text: Point the upgrade at a 4.4 release that has the fix, RHBA-2020:2445 or later. It then reboots every node.
  - risk: high
    takesDown: masters
    text: >-
      Add the platform status, save the ControllerConfig and delete it. The operator makes it anew within about a
      minute; check that it does. The patch alone does not help.
    command: |-
      oc patch infrastructure cluster --type json -p '[{"op":"add","path":"/status/platformStatus","value":{"type":"VSphere"}}]' &&
      oc get controllerconfig machine-config-controller -o yaml > controllerconfig-backup.yaml &&
      oc delete controllerconfig machine-config-controller
    preconditions:
      - text: an upgrade is under way
        fact: upgrade-running
      - text: the machine-config operator is stuck on this error now
        fact: machine-config-operator-failing
      - text: the platform is vSphere
        fact: platform-is-vsphere
  - risk: do-not
    text: Apply this workaround in advance, or to any cluster that is not stuck. On a healthy 4.3 cluster it left nodes NotReady.
collect:
  - text: The Infrastructure object, and the ControllerConfig's copy of it
    command: |-
      oc get infrastructure cluster -o yaml
      oc get controllerconfig machine-config-controller -o jsonpath='{.spec.platform}{"\n"}{.spec.infra}{"\n"}{.status.conditions}{"\n"}'
    unlessHeld: controller-config
references:
  - title: Bug 1834925
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1834925
examples:
  match:
    - 'executing "/etc/mcc/templates/common/vsphere/files/vsphere-NetworkManager-kni-conf.yaml" at <.Infra.Status>: nil pointer evaluating *v1.Infrastructure.Status'
  noMatch:
    - 'executing "/etc/mcc/templates/common/baremetal/files/coredns.yaml" at <.Infra.Status>: nil pointer evaluating *v1.Infrastructure.Status'
