id: install-infrastructure-failed
name: The installer cannot create the infrastructure
title: The installer cannot create the infrastructure
area: install
severity: critical
role: cause
kind: broad
yieldsTo: [any]
explainedBy:
  - causes: [cloud-failure, machine-failure, outside-failure]
    when: began-no-later
match:
  - logs: [openshift-install]
    literal:
      - failed to apply Terraform
      - failed to apply using Terraform
      - error applying Terraform configs
      - infrastructure was not ready within
      - were not provisioned within
      - failed to provision control-plane machines
      - 'infrastructure is not ready:'
      - failed provisioning resources
meaning: The platform refused a request or did not finish it. Its own error stands a few lines earlier.
remedies:
  - risk: high
    takesDown: nothing
    text: Destroy what this attempt created before trying again.
    preconditions:
      - text: the installation has never completed
        fact: install-unfinished
      - text: the directory is that of the failed attempt, and of no running cluster
examples:
  match:
    - 'failed to create cluster: failed to apply Terraform: exit status 1'
    - 'failed to create cluster: failed to provision control-plane machines within 15m0s'
