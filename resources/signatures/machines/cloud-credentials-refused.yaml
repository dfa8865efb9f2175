id: cloud-credentials-refused
name: The cloud or hypervisor refuses credentials or a permission
title: The cloud or hypervisor refuses credentials or a permission
area: machines
severity: critical
role: cause
tags: [cloud-failure, outside-failure]
yieldsTo: [login-failure]
match:
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal:
      - UnauthorizedOperation
      - InvalidClientTokenId
      - SignatureDoesNotMatch
      - is not authorized to perform
      - AADSTS7000
      - WebIdentityErr
      - NoCredentialProviders
      - Permission to perform this operation was denied
      - credentials requests are failing to sync
      - The request you have made requires authentication
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal:
      - AuthFailure
      - AuthorizationFailed
      - incorrect user name or password
    near: 'ServerFaultCode|(?i:machine|instance|install|cloud|aws|azure|gcp|google|vsphere|vcenter|openstack|ec2|terraform|provision|status ?code)'
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal: invalid_grant
    near: '(?i)googleapis|gcp|gce|Invalid JWT|machine|openshift-install'
meaning: The key or password has expired or was changed, or the account lacks the permission that the error names.
remedies:
  - risk: low
    text: Grant that permission, or put valid credentials where the failing program reads them.
  - risk: do-not
    text: Paste the credentials into the case.
examples:
  match:
    - 'ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
