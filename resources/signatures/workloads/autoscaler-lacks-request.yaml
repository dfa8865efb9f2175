id: autoscaler-lacks-request
name: An autoscaler has no request to measure against
title: '{{subjects ?? An autoscaler}} cannot scale, because {{container ?? a container}} has no request for {{resource}}'
area: workloads
severity: warning
role: cause
clearedBy: SuccessfulRescale
match:
  - in: [event, resource]
    literal: missing request for
    pattern: 'missing request for (?P<resource>cpu|memory)(?: in container (?P<container>[\w-]+))?'
meaning: Utilization is a share of the request, so every container of the pod needs one, also an injected sidecar.
remedies:
  - risk: low
    text: Give each container a request, or scale on a ContainerResource metric of the one that matters.
examples:
  match:
    - 'failed to get cpu utilization: missing request for cpu in container proxy of Pod web-1'
