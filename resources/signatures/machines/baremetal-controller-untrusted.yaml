id: baremetal-controller-untrusted
name: The certificate of a host's management controller is not trusted
title: The certificate of a host's management controller is not trusted
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal: CERTIFICATE_VERIFY_FAILED
    pattern: (?i:redfish).*CERTIFICATE_VERIFY_FAILED
meaning: Management controllers mostly come with a self-signed certificate, which Ironic refuses.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Give the controller a certificate from a CA that Ironic trusts. On a closed management network, the host's
      bmc.disableCertificateVerification is the documented alternative.
examples:
  match:
    - 'Unable to connect to https://192.0.2.20/redfish/v1/. Error: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate'
