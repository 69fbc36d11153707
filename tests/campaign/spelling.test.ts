/** Ids and names that are spelt in more than one way. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { active } from '../support/shrines';
import { add, build, enter, harm, raise, Table } from '../support/table';

const witch = { creator: { id: 'witch', training: 99 } };
const spell = { name: 'Mend', range: 'Touch' };

describe.each([
  ['its id in another case', 'ADA'],
  ['its name', 'Ada Lovelace'],
  ['its name, typed loosely', ' ada  lovelace'],
])('an outsider who is a creature by %s', (_, id) => {
  it.each<Move>([
    build(['fear'], { id: 't', creator: { id, training: 9 } }),
    build(['fear'], { id: 't', ...witch, helpers: [{ id, training: 1 }] }),
    build(['fear'], { id: 't', ...witch, observers: [id] }),
    { kind: 'set-role', shrine: 's', creature: id, role: 'creator' },
    { kind: 'cast-spell', by: 'bo', spell, targets: [{ kind: 'creature', id, touching: true }] },
    { kind: 'resurrect', creature: 'cy', performer: { id } },
    {
      kind: 'resurrect',
      creature: 'cy',
      performer: { id: 'x' },
      contributions: [{ by: id, check: { passed: true } }],
    },
    { kind: 'import-soul', state: rules.createSoul({ id }).soul },
    {
      kind: 'import-shrine',
      state: rules.setRole(active(['fear'], { id: 't' }), { creature: id, role: 'creator' }).shrine,
    },
    harm(id, 1),
  ])('is refused in $kind, with who was meant', (move) => {
    new Table()
      .all(
        add('ada', { name: 'Ada Lovelace' }),
        add('bo'),
        add('cy'),
        harm('cy', 99),
        build(['fear'], witch),
      )
      .refuses(move, 'unknown-creature', { creature: id, suggestion: 'ada' });
  });
});

it('a dead character is not resurrected by another spelling of themself', () => {
  new Table()
    .all(add('ada'), harm('ada', 99))
    .refuses({ ...raise('ada'), performer: { id: 'Ada' } }, 'unknown-creature', {
      suggestion: 'ada',
    });
});

it('a newcomer is not a stranger to the shrine that they built under another spelling', () => {
  const table = new Table().play(build(['fear']));
  table.refuses(add('Ada'), 'known-as', { suggestion: 'ada' });
  expect(table.play(add('ada')).kinds).toEqual(['creature-added']);
});

it.each<Partial<Move<'build-shrine'>>>([
  {},
  { ...witch, helpers: [{ id: 'ada', training: 1 }] },
  { ...witch, observers: ['ada'] },
])('the dead take no part in building (%#)', (crew) => {
  new Table()
    .all(add('ada'), harm('ada', 99))
    .refuses(build(['fear'], crew), 'creature-unable', { because: 'dead' });
});

describe('an outsider who is spelt two ways', () => {
  const witch = () =>
    new Table().play(build(['mental-pain'], { creator: { id: 'Sedge', training: 9 } }));

  it('is not taken for a stranger when she joins the ledger under her name', () => {
    witch().refuses(add('u1', { name: 'sedge' }), 'known-as', { suggestion: 'Sedge' });
    witch()
      .play(add('u1'))
      .refuses({ kind: 'update-creature', creature: 'u1', name: 'Sedge' }, 'known-as');
    expect(
      witch()
        .all(add('Sedge', { name: 'Sedge' }), enter('Sedge'))
        .sheet('Sedge').areas,
    ).toMatchObject([{ role: 'creator' }]);
  });

  it('is not counted twice', () => {
    const twice = { suggestion: 'Sedge' };
    witch().refuses(
      { kind: 'set-role', shrine: 's', creature: 'sedge', role: 'observer' },
      'unknown-creature',
      twice,
    );
    new Table().refuses(
      build(['blight'], {
        creator: { id: 'Sedge', training: 1 },
        helpers: [{ id: 'SEDGE', training: 1 }],
      }),
      'unknown-creature',
      twice,
    );
  });
});
