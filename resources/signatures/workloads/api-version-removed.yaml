id: api-version-removed
name: Something uses an API that this cluster does not serve
title: Something uses an API that this cluster does not serve
area: workloads
severity: warning
role: cause
tags: [pod-cause]
yieldsTo: [any]
clearedBy: Starting workers
match:
  - in: [pod, resource, event]
    literal: no matches for kind
    pattern: 'no matches for kind "\w+" in version "[\w./]+"'
    unless: 'bootkube|cluster-bootstrap|unable to get REST mapping for "[^"]+\.ya?ml"'
meaning: The API version was removed in this release, or its custom resource definition is not installed.
remedies:
  - risk: read-only
    text: See which versions are served.
    command: oc api-versions
examples:
  match:
    - no matches for kind "CronJob" in version "batch/v1beta1"
  noMatch:
    - 'bootkube.sh[4102]: unable to get REST mapping for "a.yaml": no matches for kind "Shop" in version "example.com/v1"'
