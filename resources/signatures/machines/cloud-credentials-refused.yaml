id: cloud-credentials-refused
name: The cloud or hypervisor refuses the cluster's credentials
title: The cloud or hypervisor refuses the cluster's credentials
area: machines
severity: critical
role: cause
tags: [cloud-failure, outside-failure]
match:
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal:
      - UnauthorizedOperation
      - InvalidClientTokenId
      - AuthFailure
      - SignatureDoesNotMatch
      - is not authorized to perform
      - AuthorizationFailed
      - AADSTS7000
      - invalid_grant
      - WebIdentityErr
      - NoCredentialProviders
      - incorrect user name or password
      - Permission to perform this operation was denied
      - credentials requests are failing to sync
      - The request you have made requires authentication
meaning: The key or password has expired or was changed, or the account lacks the permission that the error names.
remedies:
  - risk: low
    text: Grant that permission, or put valid credentials in the cluster's secret.
  - risk: do-not
    text: Paste the credentials into the case.
examples:
  match:
    - 'ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
