id: mco-controllerconfig-not-completed
name: The machine-config operator waits for its ControllerConfig
title: Operator machine-config is degraded, because its ControllerConfig does not complete
area: machine-config
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [template-failure]
    because: The ControllerConfig completes only when its templates render.
match:
  - in: [operator]
    literal: ControllerConfig has not completed
    pattern: 'ControllerConfig has not completed.*'
  - in: [operator]
    literal: status for ControllerConfig
    pattern: 'status for ControllerConfig .* is being reported for.*'
meaning: The controller has not rendered its templates for the current settings. Its log says why.
harmless: Briefly, while the message says failing(false).
collect:
  - text: The machine-config-controller's log
    command: oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller
    unlessHeld: controller-log
examples:
  match:
    - 'controllerconfig is not completed: ControllerConfig has not completed: completed(false) running(false) failing(true)'
  noMatch:
    - 'Cluster has deployed 4.14.1'
