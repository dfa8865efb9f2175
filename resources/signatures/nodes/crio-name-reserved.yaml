id: crio-name-reserved
name: The runtime is too slow to create containers
title: The runtime is too slow to create the containers of {{subjects ?? a pod}}
area: nodes
severity: warning
role: cause
tags: [pod-cause]
clearedBy: 'Started container'
match:
  - in: [pod, event]
    literal:
      - error reserving ctr name
      - error reserving pod name
      - timing out in CRI-O due to system load
meaning: >-
  The kubelet asked again while the first request still ran. The node is overloaded, or a volume with very many files
  is being relabelled.
harmless: In a burst after a reboot.
collect:
  - text: The runtime's journal, which names the slow stage
    command: oc adm node-logs {{podNode}} -u crio
examples:
  match:
    - 'Error: error reserving ctr name k8s_app_db-0 for id 0a1b: name is reserved'
