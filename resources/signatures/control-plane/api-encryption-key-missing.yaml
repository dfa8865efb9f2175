id: api-encryption-key-missing
name: The API server cannot decrypt what is in etcd
title: The API server cannot decrypt what is in etcd
area: control-plane
severity: critical
role: cause
tags: [control-plane-failure, pod-cause]
match:
  - in: [operator, pod]
    logs: [kube-apiserver, openshift-apiserver]
    literal: no matching key was found for the provided
  - in: [operator, pod]
    logs: [kube-apiserver, openshift-apiserver]
    literal: no matching prefix found
    near: '(?i)transform|apiserver|etcd|storage|encrypt'
meaning: >-
  The data was encrypted with a key that the server no longer has, as after restoring a snapshot without its static
  pod resources.
remedies:
  - risk: do-not
    text: Delete or rotate any encryption secret. Save them all first.
examples:
  match:
    - 'unable to transform key "/kubernetes.io/secrets/shop/db": no matching prefix found'
