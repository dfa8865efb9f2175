id: ovs-not-running
name: Open vSwitch is not running on a host
title: 'Open vSwitch is not running on {{nodes ?? a host}}'
area: network
severity: critical
role: cause
tags: [cni-fault, node-fault, pod-cause]
clearedBy: 'Started Open vSwitch|Finished Open vSwitch'
match:
  - in: [pod, event]
    logs: [ovnkube-node, ovnkube-controller, sdn, ovs-configuration]
    literal:
      - 'openvswitch/db.sock: database connection failed'
      - Failed to start Open vSwitch
      - Dependency failed for Open vSwitch
      - Failed to start ovsdb-server.service
      - Failed to start ovs-vswitchd.service
      - Failed to start openvswitch.service
      - Dependency failed for ovsdb-server.service
      - Dependency failed for ovs-vswitchd.service
      - Dependency failed for openvswitch.service
meaning: >-
  The host's own service failed, often over the owner of its files after an OS update. The network plug-in cannot work
  without it.
collect:
  - text: Its journal
    command: ssh core@{{node}} sudo journalctl -b -u ovsdb-server -u ovs-vswitchd
examples:
  match:
    - 'ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)'
    - 'systemd[1]: Failed to start ovsdb-server.service - Open vSwitch Database Unit.'
