id: install-config-invalid
name: The installer refuses install-config.yaml
title: The installer refuses install-config.yaml
quotesError: true
area: install
severity: critical
role: cause
yieldsTo: [any]
match:
  - logs: [openshift-install]
    literal:
      - invalid install config
      - invalid install-config configuration
      - failed to unmarshal install-config.yaml
      - install-config.yaml
    pattern: '(?:invalid install config|invalid install-config configuration|failed to unmarshal install-config\.yaml|invalid "install-config\.yaml" file)(?:: \[?(?P<error>.*))?'
  - logs: [openshift-install]
    literal: failed to create install config
    unless: 'invalid "?install.config|failed to unmarshal install-config'
meaning: The installer checks the file before it creates anything.
remedies:
  - risk: low
    text: Correct that field, and run the installer again.
examples:
  match:
    - 'failed to load asset "Install Config": invalid "install-config.yaml" file: baseDomain: Required value'
