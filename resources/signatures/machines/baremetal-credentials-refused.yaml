id: baremetal-credentials-refused
name: The credentials for a host's management controller are missing or refused
title: The credentials for a host's management controller are missing or refused
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal:
      - returned code 401
      - returned code 403
    pattern: '/redfish/\S* returned code 40[13]'
  - in: [resource, event]
    logs: [openshift-install]
    literal:
      - BMC CredentialsName secret doesn't exist
      - Missing BMC connection detail
      - The BMC secret reference is empty
meaning: >-
  The Secret that bmc.credentialsName names must be in the namespace of the host, with the keys username and password.
  A line break that was encoded with the password, or a locked account, is refused too.
remedies:
  - risk: low
    takesDown: nothing
    text: Correct the Secret, and check that the account is unlocked and may control power and virtual media.
examples:
  match:
    - HTTP GET https://192.0.2.20/redfish/v1/Systems/1 returned code 401. Unauthorized
