id: known-noise
name: A message that looks alarming is routine
title: A message that looks alarming is routine
area: general
severity: info
role: cause
match:
  - in: [paste]
    literal:
      - the object has been modified; please apply
      - client-side throttling
      - Throttling request took
      - too old resource version
      - required revision has been compacted
      - ignoring DaemonSet-managed Pods
      - Neither --kubeconfig nor --master
      - Could not reset unit preset
      - Got SIGTERM, but actively updating
      - error retrieving resource lock
      - loopyWriter.run returning
      - status check may not have completed yet
      - Stats initialization may not have completed yet
      - would violate PodSecurity
      - CSR does not appear to be client csr
      - Use of insecure cipher
      - ContainerStatus from runtime service failed
      - Unable to fetch pod log stats
      - Drain failed. Waiting
  - in: [paste]
    literal: Still waiting for the
    unless: x509
  - in: [paste]
    literal:
      - TLS handshake error from
      - rejected connection
    pattern: '(?:TLS handshake error from|rejected connection).*EOF'
  - in: [paste]
    literal: MachineConfigPool set for MachineConfig
    pattern: 'MachineConfigPool set for MachineConfig .*role:(?:master|worker)[\] ]'
meaning: >-
  Healthy clusters log this all the time: it tells of a retry, a probe or a start-up. By itself it explains nothing.
examples:
  match:
    - 'Operation cannot be fulfilled on nodes "worker-1": the object has been modified; please apply your changes'
