id: csr-approver-refuses
name: The machine approver cannot match a request to a Machine
title: The machine approver cannot match a request to a Machine
quotesError: true
area: certificates
severity: warning
role: cause
tags: [join-failure]
while: [line-repeats, node-csr-pending]
clearedBy: 'CSR \S+ approved'
match:
  - logs: [machine-approver-controller]
    literal:
      - failed to find machine for node
      - exhausted all authorization methods
      - already exists, cannot approve
      - too many recent pending CSRs
      - not in machine names
      - not in machine addresses
meaning: The node's name or addresses are not those of any Machine, so someone has to approve its requests by hand.
remedies:
  - risk: read-only
    text: Compare the Machines' addresses with the node's.
    command: oc -n openshift-machine-api get machines.machine.openshift.io -o wide
examples:
  match:
    - 'csr-abcde: failed to find machine for node worker-1, cannot approve'
