id: install-nmstatectl-missing
name: The host that runs the installer lacks nmstatectl
title: The host that runs the installer lacks nmstatectl
area: install
severity: critical
role: cause
match:
  - logs: [openshift-install]
    literal: nmstatectl
    pattern: '"nmstatectl": executable file not found'
  - logs: [openshift-install]
    literal: install nmstate package
meaning: >-
  The installer runs nmstatectl to check and convert the hosts' static network settings. Nothing has been created yet.
remedies:
  - risk: low
    text: Install the nmstate package on the host that runs the installer, and run it again.
    command: sudo dnf install /usr/bin/nmstatectl
examples:
  match:
    - 'failed to validate network yaml for host 0, install nmstate package, exec: "nmstatectl": executable file not found in $PATH'
