id: certificate-untrusted
name: A certificate is not trusted
title: 'The certificate of {{server ?? the other side}} is not trusted'
area: certificates
severity: warning
role: cause
tags: [outside-failure, node-fault, join-failure]
yieldsTo: [any]
match:
  - in: ['*']
    logs: [kubelet, bootkube]
    literal: certificate signed by unknown authority
    pattern: '(?:https://(?P<server>[\w.:-]+)\S* (?:tls: failed to verify certificate: )?x509: )?certificate signed by unknown authority'
    unless: TLS handshake error from
  - in: ['*']
    literal:
      - unable to get local issuer certificate
      - certificate in certificate chain
      - unable to find valid certification path
    pattern: '(?:https://(?P<server>[\w.:-]+)\S* SSL certificate problem: )?(?:unable to get local issuer|self.signed certificate in|unable to find valid certification)'
    unless: 'verify error:num|Verif(?:y return code|ication error)'
meaning: >-
  The program that wrote this lacks the signer of the certificate that it was shown. A private CA is not in its trust
  bundle, the server leaves out an intermediate certificate, a proxy inspects TLS, or the credentials are from another
  installation.
remedies:
  - risk: read-only
    text: >-
      See who issued the certificate, from where the failing program runs. The port is 443 unless the address names
      one.
    command: openssl s_client -showcerts -connect {{server}} </dev/null
  - risk: low
    text: Have the server send its whole chain, or give that program the CA that signed it.
  - risk: do-not
    text: Turn verification off.
examples:
  match:
    - "unable to access 'https://git.example.com/a.git/': SSL certificate problem: unable to get local issuer certificate"
    - 'Get "https://oauth-openshift.apps.example.com/healthz": x509: certificate signed by unknown authority'
