id: install-certificates-expired
name: The installer reuses certificates that have expired
title: The installer reuses certificates that have expired
area: install
severity: critical
role: cause
tags: [join-failure]
match:
  - logs: [openshift-install]
    literal: Bootstrap Ignition-Config
    pattern: 'Bootstrap Ignition-Config(?: Certificate \S+ expired at|: \d+ certificates? expired).*'
meaning: >-
  The bootstrap certificates last a day. The asset directory still holds the hidden state of an earlier run, so the
  installer used them again.
remedies:
  - risk: low
    text: >-
      Create the Ignition configs in a new, empty directory, and boot the machines within a day. Keep the old
      directory if a cluster came from it.
examples:
  match:
    - Bootstrap Ignition-Config Certificate kubelet-signer.crt expired at 2025-03-01T09:00:00Z.
