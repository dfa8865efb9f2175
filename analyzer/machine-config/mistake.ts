export interface Mistake {
  id:
    | 'mode'
    | 'role'
    | 'ignition-version'
    | 'unreconcilable'
    | 'override'
    | 'overridden'
    | 'contents'
    | 'field'
    | 'extension'
    | 'generated';
  /** `rejected`: the controller renders nothing. `error`: it cannot work as meant. */
  severity: 'rejected' | 'error' | 'warning';
  /** The fragment at fault. */
  fragment: string;
  text: string;
}

export type Fault = Omit<Mistake, 'fragment'>;
