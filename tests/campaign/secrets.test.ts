/** Secrets in a campaign with no journal. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { withoutSecrets } from '../../src/campaign/without-secrets';
import { fighter, lair, setUp, update } from '../support/scenes';
import { build, enter, reveal, wait } from '../support/table';

const hidden = { secret: 'all' } as const;
const begin = (task: Move): Move =>
  ({ kind: 'begin-task', task, by: 'ada', takes: { days: 1 } }) as Move;
const scene = (...more: (Move | Move[])[]) =>
  setUp(
    fighter('ada', 'party'),
    fighter('spy', 'foes', hidden),
    lair(['blight'], hidden),
    lair(['blight'], { id: 'well' }),
    ...more,
  );

describe('reveal', () => {
  it('is offered for just what is secret', () => {
    const offers = rules.legalMoves(scene().campaign).map(({ move }) => move);
    expect(offers.filter(({ kind }) => kind === 'reveal')).toEqual([
      reveal({ creature: 'spy' }),
      reveal({ shrine: 's' }),
    ]);
  });

  it('takes one creature or one shrine that exists', () => {
    const table = scene(begin(build(['blight'], { id: 'new', ...hidden })));
    table.rejects(reveal({}), 'move', 'creature, shrine or curse');
    table.rejects(reveal({ creature: 'spy', shrine: 's' }), 'move');
    table.refuses(reveal({ creature: 'nobody' }), 'unknown-creature');
    table.refuses(reveal({ shrine: 'nowhere' }), 'unknown-shrine');
    table.rejects(reveal({ curse: 'nothing' }), 'move.curse');
    const { shrineSheets } = table.campaign;
    expect(table.play(reveal({ shrine: 'new' })).campaign).toMatchObject({
      shrineSheets,
      tasks: [{ secret: null }],
    });
  });

  it('says whether the figures are kept', () => {
    expect(scene(reveal({ creature: 'spy' })).events).toStrictEqual([
      { kind: 'revealed', id: 'spy' },
    ]);
    expect(scene(reveal({ shrine: 's', keep: 'figures' })).events).toEqual([
      { kind: 'revealed', id: 's', keep: 'figures' },
    ]);
  });

  it('names a spawn by its sort if its id would name a secret shrine', () => {
    const spawning = { kind: 'take-shrine-turn', shrine: 'nest' } as const;
    const table = scene(lair(['vermin-spawn'], { id: 'nest', ...hidden }), fighter('s#1', 'foes'));
    for (let turn = 0; turn < 5; turn++) table.play({ ...spawning, spawn: 'minor creature' });
    table.all(
      update('nest#1', { name: 'Whiskers 1' }),
      reveal({ creature: 'nest#4' }),
      update('nest#3', { secret: 'figures' }),
      reveal({ creature: 'nest#1' }),
      update('nest#2', { secret: 'all' }),
      reveal({ shrine: 'nest' }),
      reveal({ creature: 'nest#5' }),
      reveal({ creature: 's#1' }),
      reveal({ creature: 'spy' }),
    );
    const names = table.campaign.creatures.slice(1).map(({ name }) => name);
    expect(names).toEqual([
      null,
      null,
      'Whiskers 1',
      null,
      'minor creature 2',
      'minor creature 1',
      null,
    ]);
  });

  it('of a risen corpse lasts when it is its own again', () => {
    const die: Move = { kind: 'die', creature: 'spy' };
    const table = scene(
      lair(['unlife'], { id: 'tomb', brings: { health: 3 } }),
      enter('spy', 'tomb'),
    )
      .play(die, 1)
      .all(wait({ minutes: 1 }), reveal({ creature: 'spy', keep: 'figures' }), die);
    expect(table.creature('spy')).toMatchObject({
      secret: 'figures',
      risen: { life: { secret: 'figures' } },
    });
  });
});

it('a `by` from a failed look-up is offered nothing that names a secret', () => {
  const { campaign } = scene(begin(build(['blight'], { id: 'new', ...hidden })));
  const named = (input?: { by: undefined }) =>
    JSON.stringify(rules.legalMoves(campaign, input)).match(/"(ada|well|spy|s|new)"/g);
  expect(new Set(named({ by: undefined }))).toEqual(new Set(['"ada"', '"well"']));
  expect(new Set(named()).size).toBe(5);
});

describe('the campaign as a player knows it', () => {
  const known = (...more: (Move | Move[])[]) =>
    withoutSecrets(scene(...more).campaign, new Set(['ada']));
  const within = (shrine: string, ...others: string[]): Move => ({
    kind: 'update-shrine',
    shrine,
    within: others,
  });

  it('has only the overlaps of known shrines', () => {
    const { overlaps } = known(
      lair(['blight'], { id: 'font' }),
      within('s', 'well'),
      within('well', 's', 'font'),
    );
    expect(overlaps).toEqual([{ shrine: 'well', within: 'font' }]);
  });

  it('has no hidden creature in its fight', () => {
    const { campaign } = scene(
      update('ada', { initiative: 3 }),
      update('spy', { initiative: 9 }),
      { kind: 'take-turn', creature: 'spy' },
      { kind: 'begin-fight' },
    );
    expect(campaign.fight).toMatchObject({ order: ['spy', 'ada'], early: ['spy'] });
    expect(withoutSecrets(campaign, new Set(['ada'])).fight).toMatchObject({
      order: ['ada'],
      early: [],
    });
  });

  it('has a hidden creature’s offer only for its own player', () => {
    const { campaign } = scene(
      { kind: 'die', creature: 'ada' },
      { kind: 'offer-contribution', creature: 'ada', by: 'spy', description: 'A song' },
    );
    const offersFor = (id: string) =>
      withoutSecrets(campaign, new Set([id])).creatures[0]?.contributions;
    expect([offersFor('ada'), offersFor('spy')]).toMatchObject([[], [{ by: 'spy' }]]);
  });

  it('is the same whatever the secret figures of the living, and gives the dead no health', () => {
    const masked = (health: number, ...more: Move[]) =>
      known(
        fighter('imp', 'foes', { health, stun: health, hitDC: health, secret: 'figures' }),
        more,
      );
    expect(masked(3)).toEqual(masked(9));
    expect(masked(3, { kind: 'die', creature: 'imp' }).creatures[1]).toMatchObject({ health: 0 });
  });

  it('does not say which secret shrine a condition came from', () => {
    const fleetingUnder = (more: object) => {
      const table = scene(
        lair(['fear'], { id: 'pit', ...more }),
        enter('ada', 'pit'),
        update('ada', {}),
      );
      const { campaign } = table.play({ kind: 'take-turn', creature: 'ada' }, 1);
      return withoutSecrets(campaign, new Set(['ada'])).creatures[0]?.fleeting;
    };
    expect([fleetingUnder({}), fleetingUnder(hidden)]).toMatchObject([
      [{ shrine: 'pit' }],
      [{ shrine: null }],
    ]);
  });
});
