import { gistOfError } from '../../logs/telling.ts';
import { KINDS } from '../../manifests/refs.ts';
import { standingOf } from '../../objects/standing.ts';
import { textAt } from '../../text/json.ts';
import { parseTime } from '../../text/time.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';
import { valuesOfRef } from '../statements/statement.ts';

export function machineWithoutNode({ reader }: Context): Sign[] {
  return machinesIn(reader, /^Provision(?:ing|ed)$/, 'creationTimestamp');
}

export function machineStuckDeleting({ reader }: Context): Sign[] {
  return machinesIn(reader, /^Deleting$/, 'deletionTimestamp');
}

export function machineFailed({ reader }: Context): Sign[] {
  return machinesIn(reader, /^Failed$/, 'creationTimestamp');
}

function machinesIn(reader: Context['reader'], phases: RegExp, datedBy: string): Sign[] {
  return reader.objects(KINDS.machine).flatMap((machine) => {
    const status = (field: string): string => textAt(machine.body, 'status', field);
    if (!phases.test(status('phase'))) return [];
    const { field, text } = standingOf(machine, null).complaints[0] ?? {
      field: ['status', 'phase'],
      text: status('phase'),
    };
    const since = parseTime(textAt(machine.body, 'metadata', datedBy));
    return [
      {
        values: { ...valuesOfRef(machine.ref), ...(text !== status('phase') && { why: gistOfError(text) }) },
        evidence: [fieldEvidence(machine, field, text)],
        since,
      },
    ];
  });
}
