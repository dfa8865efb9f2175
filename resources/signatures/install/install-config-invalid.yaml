id: install-config-invalid
name: The installer refuses install-config.yaml
title: The installer refuses install-config.yaml
area: install
severity: critical
role: cause
match:
  - logs: [openshift-install]
    literal:
      - invalid install config
      - failed to unmarshal install-config.yaml
      - failed to create install config
  - logs: [openshift-install]
    literal: install-config.yaml
    pattern: 'invalid "install-config\.yaml" file.*'
meaning: The message names the field and what is wrong with it. Nothing has been created yet.
remedies:
  - risk: low
    text: Correct that field, and run the installer again.
examples:
  match:
    - 'failed to load asset "Install Config": invalid "install-config.yaml" file: baseDomain: Required value'
