id: process-killed
name: A process in a container is killed
title: A process is killed in the middle of its work, most likely for lack of memory
area: workloads
severity: warning
role: cause
inferred: a shell only reports the signal, and not who sent it
yieldsTo: [pod-out-of-memory, node-out-of-memory]
match:
  - in: [paste]
    literal: ' Killed  '
    pattern: '\d+ Killed {2,}\S'
  - in: [paste]
    literal: 'runtime: exit status 137'
meaning: >-
  When a container reaches its memory limit, the kernel kills its largest process. If that is not the first one, as in a
  build or a script, the pod does not read OOMKilled.
remedies:
  - risk: low
    text: Raise the memory limit of the container or of the BuildConfig, or make the program use less.
examples:
  match:
    - '/usr/bin/run: line 9:    41 Killed                  java -jar app.jar'
