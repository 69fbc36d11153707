import { emptyTable, type Table } from '../table/table';

export function exampleRitual(): Table {
  return emptyTable('ritual', {
    death: { creature: 'Cy', previousResurrections: '1' },
    ritual: {
      'performer.id': 'Ada',
      'performer.bonus': '2',
      contributions: '0 1',
      'contributions.0.by': 'Bo',
      'contributions.0.skill': 'Performance',
      'contributions.0.check.roll': '1d20+3',
      'contributions.0.check.dc': '14',
      'contributions.1.by': 'Di',
      'contributions.1.skill': 'Religion',
      'contributions.1.check.roll': '1d20',
      'contributions.1.check.dc': '18',
    },
  });
}
