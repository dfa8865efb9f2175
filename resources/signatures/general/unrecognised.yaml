id: unrecognised
name: An error that no signature knows
title: '{{subjects ?? The pasted text}} {{is/are}} {{state}}: {{error}}'
area: general
severity: warning
role: cause
clearedBy: 'In desired config|[Cc]ompleted update for config|All nodes are updated with|bootkube\.service complete|now safe to remove the bootstrap'
grace: 10m
per: [subject]
check: unexplained
explainedBy:
  - causes: [node-down, node-update-failure]
    when: names-node
    operators: [etcd, kube-apiserver, kube-controller-manager, kube-scheduler, network, dns, monitoring, machine-config]
  - causes: [node-down]
    when: began-no-later
    operators:
      [
        network,
        dns,
        monitoring,
        machine-config,
        storage,
        node-tuning,
        image-registry,
        ingress,
        authentication,
        openshift-apiserver,
      ]
    ifText: '(?i)(?:pods?|replicas?|daemon ?sets?|instances?)\b.*(?:unavailable|not available|not ready|awaiting)|available DNS pods|DNS \S+ is degraded|IngressControllers? (?:is|are) degraded'
  - causes: [network-failure]
    when: began-no-later
    operators:
      [
        dns,
        openshift-apiserver,
        ingress,
        authentication,
        console,
        monitoring,
        image-registry,
        insights,
        marketplace,
        openshift-controller-manager,
        openshift-samples,
        operator-lifecycle-manager-packageserver,
      ]
    ifText: '(?i)timeout|timed out|deadline exceeded|unable to handle the request|no route to host|no \w* ?pods available|0 (?:pods|replicas) available|DNS \S+ is degraded'
  - causes: [control-plane-failure, etcd-failure]
    when: began-no-later
    because: Every operator depends on the API and on etcd.
    ifText: 'etcdserver:|:6443|unable to handle the request'
  - causes: [ingress-failure]
    when: began-no-later
    operators: [authentication, console]
    ifText: '(?i)route|\.apps\.|oauth'
  - causes: [cloud-failure]
    when: began-no-later
    operators: [machine-api, ingress, image-registry, storage, cloud-credential]
    ifText: '(?i)credential|authoriz|denied|forbidden'
  - causes: [storage-failure]
    when: began-no-later
    operators: [monitoring, image-registry]
    ifText: '(?i)volume|claim|storage'
  - causes: [pod-cause, node-down]
    when: same-pod
meaning: >-
  This is the object's own message, and matches no known failure. The logs of whatever wrote it may give the reason.
harmless: For some minutes, while the object's pods roll out.
collect:
  - text: A must-gather, for the logs
    command: oc adm must-gather
    unlessHeld: pod-logs
  - text: If must-gather cannot start its pod, the same without one
    command: oc adm inspect clusteroperators,clusterversion,nodes,machineconfigpools,csr
    unlessHeld: pod-logs
