id: cvo-operator-still-updating
name: An upgrade waits long for an operator
title: The upgrade waits for {{blockers}} longer than expected
area: upgrade
severity: warning
role: symptom
grace: 2h
explainedBy:
  - causes: [any]
    when: names-operator
match:
  - in: [cluster-version]
    literal: which is longer than expected
    pattern: 'waiting on (?P<blockers>[\w-]+(?:, [\w-]+)*) over'
meaning: >-
  The operator has not reported the new version yet. machine-config comes last and takes longest, as it reboots the
  masters.
examples:
  match:
    - waiting on machine-config over 90 minutes which is longer than expected
