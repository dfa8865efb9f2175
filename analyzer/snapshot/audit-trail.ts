/** A request that changed an object, as an audit log has it. */
export interface AuditWrite {
  /** Its audit ID. */
  id: string;
  at: number;
  user: string;
  /** Whom the user passed for, or ''. */
  actingAs: string;
  /** The program, by its user agent. */
  tool: string;
  verb: string;
  resource: string;
  subresource: string;
  group: string;
  namespace: string;
  name: string;
  line: number;
  /** How many of that user's writes to that object came before it, and are not listed. */
  earlier: number;
}

/** What an import notes of one API audit log. */
export interface AuditIndex {
  from: number | null;
  until: number | null;
  writes: AuditWrite[];
  /** Set if there were too many writes, and some objects' are left out. */
  isCut: boolean;
}

export interface AuditLog extends Pick<AuditIndex, 'from' | 'until'> {
  source: string;
}

/** The same for all of a snapshot's. */
export interface AuditTrail {
  logs: AuditLog[];
  /** Oldest first. */
  writes: (AuditWrite & { source: string })[];
  isCut: boolean;
}
