id: ovn-control-plane-down
name: OVN's control plane or databases are down
title: OVN's control plane or databases are down
area: network
severity: critical
role: cause
tags: [cni-fault, network-failure, pod-cause]
explainedBy:
  - causes: [node-down]
    when: began-no-later
match:
  - in: [alert]
    literal:
      - NoRunningOvnMaster
      - NoRunningOvnControlPlane
      - NoOvnMasterLeader
      - OVNKubernetesControllerDisconnectedSouthboundDatabase
  - in: [pod]
    logs: [nbdb, sbdb, ovnkube-node, ovnkube-controller, ovnkube-master]
    literal:
      - database connection failed
      - 'ovsdb error:'
    pattern: 'ovn[ns]b_db\.\w+.*(?:database connection failed|syntax error|cannot identify file type|parse error)'
meaning: Changes to the network are not being programmed. Existing connections may go on working.
remedies:
  - risk: do-not
    text: Delete the databases, or restart all network pods together, before their logs are saved.
collect:
  - text: OVN's state and logs
    command: oc adm must-gather --host-network -- gather_network_logs
examples:
  match:
    - NoRunningOvnControlPlane is firing
