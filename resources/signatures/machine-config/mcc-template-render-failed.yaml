id: mcc-template-render-failed
name: The controller cannot fill in one of its templates
title: The machine-config-controller cannot fill in its templates
quotesError: true
area: machine-config
severity: critical
role: cause
tags: [template-failure]
while: [machine-config-failing]
yieldsTo: [mcc-vsphere-template-nil-pointer]
match:
  - in: [controller-config, pool, operator]
    logs: [machine-config-controller]
    literal:
      - failed to create MachineConfig for role
      - cannot generate MachineConfigs when
    pattern: '(?:failed to create MachineConfig for role|cannot generate MachineConfigs when) .*'
meaning: A template lacks one of its inputs. Until that is mended no pool can render.
remedies:
  - risk: do-not
    text: Delete the ControllerConfig. That workaround is for one vSphere bug, and has taken nodes down elsewhere.
collect:
  - text: The Infrastructure object, and the ControllerConfig's copy of it
    command: |-
      oc get infrastructure cluster -o yaml
      oc get controllerconfig machine-config-controller -o jsonpath='{.spec.platform}{"\n"}{.spec.infra}{"\n"}{.status.conditions}{"\n"}'
    unlessHeld: controller-config
examples:
  match:
    - 'failed to create MachineConfig for role master: cannot generate MachineConfigs when no platformStatus.type is set'
  noMatch:
    - Generated machineconfig rendered-master-0f1e from 6 configs
