id: control-plane-machine-missing
name: A control-plane machine is not available
title: 'Operator control-plane-machine-set lacks {{count}} of its machines'
area: control-plane
severity: warning
role: symptom
grace: 20m
explainedBy:
  - causes: [node-down]
    when: count-of-masters-out
match:
  - in: [operator]
    literal: available replica(s)
    pattern: 'Missing (?P<count>\d+) available replica\(s\)'
meaning: A master's Machine counts as available only while its node is Ready.
harmless: While a master reboots or is being replaced.
examples:
  match:
    - 'Missing 1 available replica(s)'
  noMatch:
    - 'Observed 1 replica(s) in need of update'
