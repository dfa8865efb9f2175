id: api-unreachable
name: The client cannot reach the API at all
title: The client cannot reach the API at all
area: control-plane
severity: critical
role: cause
kind: broad
yieldsTo: [any]
explainedBy:
  - causes: [etcd-failure, control-plane-failure, node-fault, outside-failure, join-failure]
    when: began-no-later
match:
  - in: [paste]
    literal:
      - 'Unable to connect to the server: dial tcp'
      - 'Unable to connect to the server: EOF'
      - 'Unable to connect to the server: net/http'
  - in: [paste]
    literal: was refused - did you specify the right host
    unless: localhost:8080
meaning: >-
  No API server answers at that address. The masters or the load balancer are down, or the kubeconfig names another
  cluster.
collect:
  - text: The state of the control plane's containers on a master, since must-gather cannot run
    command: ssh core@{{node}} 'sudo crictl ps -a; sudo journalctl -b -u kubelet --no-pager | tail -n 500'
examples:
  match:
    - The connection to the server api.example.com:6443 was refused - did you specify the right host or port?
