id: api-version-removed
name: Something uses an API that this cluster does not serve
title: Something uses an API that this cluster does not serve
area: workloads
severity: warning
role: cause
tags: [pod-cause]
yieldsTo: [any]
match:
  - in: [pod, resource, event]
    literal: no matches for kind
    pattern: 'no matches for kind "\w+" in version "[\w./]+"'
meaning: The API version was removed in this release, or its custom resource definition is not installed.
remedies:
  - risk: read-only
    text: See which versions are served.
    command: oc api-versions
examples:
  match:
    - no matches for kind "CronJob" in version "batch/v1beta1"
