id: install-agent-config-invalid
name: The installer refuses agent-config.yaml
title: The installer refuses agent-config.yaml
quotesError: true
area: install
severity: critical
role: cause
match:
  - logs: [openshift-install]
    literal:
      - invalid Agent Config configuration
      - invalid Hosts configuration
      - failed to unmarshal agent-config.yaml
    pattern: '(?:invalid Agent Config configuration|invalid Hosts configuration|failed to unmarshal agent-config\.yaml)(?:: \[?(?P<error>.*))?'
  - logs: [openshift-install]
    literal:
      - invalid NMState configurations provided, no interface IPs set
      - missing rendezvousIP in agent-config
meaning: >-
  The installer checks the hosts, their roles and MAC addresses, and that the rendezvous address belongs to a master,
  before it makes the image.
remedies:
  - risk: low
    text: >-
      Correct that, and make the image again from copies of both files. The installer deletes those in its directory.
examples:
  match:
    - 'failed to load asset "Agent Hosts": invalid Hosts configuration: hosts[1].interfaces[0].macAddress: Invalid value: "52:54:00:aa:bb:01": duplicate MAC address found'
