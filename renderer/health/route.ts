export const HEALTH_PAGES = [
  { id: 'alerts', title: 'Alerts', about: 'Cluster: firing and pending' },
  { id: 'profile', title: 'Profile', about: 'Cluster: what it is, and what is not default' },
  { id: 'capacity', title: 'Capacity', about: 'Cluster: requests and limits by node, and the top consumers' },
  { id: 'certificates', title: 'Certificates', about: 'Cluster: by expiry' },
  { id: 'etcd', title: 'etcd', about: 'Cluster: members, size and slow requests' },
  { id: 'add-ons', title: 'OLM operators', about: 'Cluster: subscriptions, CSVs, install plans and catalogs' },
  { id: 'connectivity', title: 'Connectivity', about: 'Cluster: network checks' },
] as const;

export type HealthPage = (typeof HEALTH_PAGES)[number]['id'];

export interface HealthRoute {
  view: 'health';
  page?: HealthPage;
  /** Which of the page's lists is shown, where it has several. */
  list?: string;
  /** The name of the open row. */
  open?: string;
}
