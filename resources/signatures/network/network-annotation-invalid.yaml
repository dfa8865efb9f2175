id: network-annotation-invalid
name: A pod's list of additional networks cannot be parsed
title: A pod's list of additional networks cannot be parsed
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: 'parsePodNetworkAnnotation: failed to'
meaning: The annotation k8s.v1.cni.cncf.io/networks must be names between commas, or a valid JSON list.
remedies:
  - risk: low
    text: Correct the annotation in the pod's template.
examples:
  match:
    - "parsePodNetworkAnnotation: failed to parse pod Network Attachment Selection Annotation JSON format: invalid character 'n'"
