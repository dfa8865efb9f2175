id: unrecognised
name: An error that no signature knows
title: '{{subjects}} {{is/are}} {{state}}: {{error}}'
area: general
severity: warning
role: cause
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
meaning: No signature knows this error, so this is the object's own word. Read the whole message, and the logs of whatever wrote it.
harmless: For some minutes, while the object's pods roll out.
collect:
  - text: A must-gather, for the logs
    command: oc adm must-gather
    unlessHeld: pod-logs
