id: insights-upload-failing
name: The Insights operator cannot upload
title: The Insights operator cannot upload
area: monitoring
severity: warning
role: cause
kind: advisory
match:
  - in: [operator]
    literal: 'Unable to report:'
meaning: It cannot reach Red Hat's service, or the pull secret's token is refused. Nothing else depends on it.
remedies:
  - risk: low
    text: Open the path, or opt out of remote health reporting.
examples:
  match:
    - 'Unable to report: unable to build request to connect to Insights server'
