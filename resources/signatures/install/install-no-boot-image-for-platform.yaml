id: install-no-boot-image-for-platform
name: The installer has no boot image for this platform
title: 'The installer has no boot image for {{platform}} in {{stream}}'
area: install
severity: critical
role: cause
match:
  - logs: [openshift-install]
    literal: ' build found'
    pattern: '(?P<stream>[\w.-]+/\w+): No (?P<platform>[\w ]+) build found'
meaning: >-
  Each installer carries a list of boot images, and this one has none for that platform and architecture. Nothing has
  been created yet.
remedies:
  - risk: read-only
    text: See which images it knows.
    command: openshift-install coreos print-stream-json
  - risk: low
    text: >-
      Use a release that supports this platform and architecture, or upload a boot image yourself and name it in
      install-config.yaml.
examples:
  match:
    - 'failed to generate asset "Image": rhcos-4.16/aarch64: No vmware build found'
