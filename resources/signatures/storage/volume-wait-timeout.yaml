id: volume-wait-timeout
name: A pod waits for its volumes
title: '{{subjects ?? A pod}} {{waits/wait}} for {{its/their}} volumes'
area: storage
severity: warning
role: symptom
clearedBy: 'Started container'
grace: 10m
explainedBy:
  - causes: [storage-failure, pod-missing-config]
    when: same-pod
match:
  - in: [event]
    literal:
      - Unable to attach or mount volumes
      - Unable to mount volumes for pod
meaning: The kubelet repeats this every two minutes. An earlier event of the pod has the reason.
examples:
  match:
    - 'Unable to attach or mount volumes: unmounted volumes=[data]: timed out waiting for the condition'
