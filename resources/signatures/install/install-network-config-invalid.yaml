id: install-network-config-invalid
name: The installer refuses a host's static network settings
title: The installer refuses a host's static network settings
quotesError: true
area: install
severity: critical
role: cause
yieldsTo: [any, install-nmstatectl-missing]
match:
  - logs: [openshift-install]
    literal:
      - staticNetwork configuration is not valid
      - failed to validate network yaml for host
      - failed to execute 'nmstatectl gc'
      - nmstate generated an empty NetworkManager config
meaning: >-
  nmstatectl cannot turn networkConfig into profiles. A key is misspelt or wrongly indented, a route names an
  interface that is not defined, or the local nmstatectl is too old for a setting.
remedies:
  - risk: read-only
    text: Put the host's networkConfig into a file of its own, and check it where the installer runs.
    command: nmstatectl gc {{file}}
examples:
  match:
    - "staticNetwork configuration is not valid: failed to validate network yaml for host 0, failed to execute 'nmstatectl gc', error: InvalidArgument: unknown field `adress`"
