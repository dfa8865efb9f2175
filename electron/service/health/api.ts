import type { Checkup } from '#analyzer/diagnosis/checkup.ts';
import type { AddOnReport } from '#analyzer/health/add-ons.ts';
import type { AlertReport } from '#analyzer/health/alerts.ts';
import type { CertificateReport } from '#analyzer/health/certificates.ts';
import type { ConnectivityCheck } from '#analyzer/health/connectivity.ts';
import type { Capacity } from '#analyzer/profile/capacity.ts';
import type { Profile } from '#analyzer/profile/profile.ts';
import type { EtcdReport } from '../../workers/derive/health.ts';
import type { Core } from '../core.ts';

export type { EtcdReport };

/** Secrets in messages are masked. */
export interface HealthApi {
  clusterProfile(snapshotId: string): Promise<Profile>;
  checkup(snapshotId: string): Promise<Checkup>;
  /** Of one node, or of all. */
  clusterCapacity(snapshotId: string, node: string | null): Promise<Capacity>;
  certificateHealth(snapshotId: string): Promise<CertificateReport>;
  etcdHealth(snapshotId: string): Promise<EtcdReport>;
  alertHealth(snapshotId: string): Promise<AlertReport>;
  addOnHealth(snapshotId: string): Promise<AddOnReport>;
  connectivityHealth(snapshotId: string): Promise<ConnectivityCheck[]>;
}

export function healthApi(core: Core): HealthApi {
  return {
    clusterProfile: (id) => core.derive(id, 'profile'),
    checkup: (id) => core.derive(id, 'checkup'),
    clusterCapacity: (id, node) => core.derive(id, 'capacity', node),
    certificateHealth: (id) => core.derive(id, 'certificateHealth'),
    etcdHealth: (id) => core.derive(id, 'etcdHealth'),
    alertHealth: (id) => core.derive(id, 'alertHealth'),
    addOnHealth: (id) => core.derive(id, 'addOnHealth'),
    connectivityHealth: (id) => core.derive(id, 'connectivityHealth'),
  };
}
