/**
 * Two journals that differ only in secret things, and in which the same open things happen, give a
 * player byte-equal views and refusals. Whether the same open things happened is judged here from
 * the raw campaigns and events, with none of the library's own projection.
 */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import type { Command, Journal, Move, Sender } from '../../src';
import { chooser, type Chooser } from '../laws/calls';
import { rot } from '../support/curses';
import { GM } from '../support/desk';
import { seeds } from '../support/seeds';
import { attack, cast, fighter, sword } from '../support/skirmish';
import { aid, brew, condition, damage, modifier, SALVE, trial, update } from '../support/scenes';
import {
  activate,
  build,
  enter,
  harm,
  raise,
  reveal,
  strike,
  Table,
  turn,
  wait,
} from '../support/table';
import { times } from '../support/expect';

const KNOWN = ['ada', 'bo', 'orc', 'guard'];
const HIDDEN = /lurker|shade|crypt|vault/;
const MASKED = /guard|cage/;
const creator = { id: 'witch', training: 99 };

/** The twins start with the same scene, but for the figures of a guard and of a shrine. */
function start(twin: number): Journal {
  const toHit = `1d20+${20 + twin}`;
  return rules.openJournal(
    new Table().all(
      fighter('ada', 'party', { health: 60, aids: [{ ...SALVE, uses: 3 }] }),
      fighter('bo', 'party', { health: 30, initiative: '1d20' }),
      fighter('orc', 'foes'),
      fighter('guard', 'foes', {
        secret: 'figures',
        health: 500 + 77 * twin,
        hitDC: 2 + twin,
        attacks: [
          { ...sword, toHit, targets: 1 + twin },
          {
            name: 'Spit',
            kind: 'ranged',
            uses: 90 + twin,
            onHit: [trial(condition('slow'), { dc: 30 + twin })],
          },
        ],
        aids: [{ ...SALVE, uses: 90 + twin }],
        traits: [modifier('damage-taken', 2 + twin, 'cold'), modifier('hit-dc', twin - 9)],
      }),
      {
        kind: 'make-adventurer',
        creature: 'ada',
        guides: [{ kind: 'curse', curse: rot, dots: 3 }],
      },
      build(['mental-pain', 'bad-luck'], { creator }),
      build(['fear', 'nightmares'], {
        id: 'cage',
        creator,
        secret: 'figures',
        dc: 30 + twin,
        hitDC: twin,
      }),
    ).campaign,
  );
}

/** A roll falls the same in both twins, whatever else has been rolled in either. */
const diceAt =
  (step: number): rules.Dice =>
  (request) => {
    const [face = 1] = rules.seededDice(`${step} ${request.who} ${request.purpose}`)({
      ...request,
      count: 1,
    });
    return Array<number>(request.count).fill(face);
  };

function secretMoves({ oneOf, upTo }: Chooser): Move[] {
  const [who, where, known] = [oneOf('lurker', 'shade'), oneOf('crypt', 'vault'), oneOf(...KNOWN)];
  const { id: effect } = oneOf(...rules.SHRINE_EFFECTS.filter(({ choice }) => !choice));
  const trait = modifier(
    oneOf('hit-dc', 'attack-bonus', 'damage-bonus', 'test-bonus', 'exposed'),
    1,
  );
  const homebrew = oneOf(
    brew({ ...oneOf(trait, modifier('cannot', null, 'aid')), reach: 'everyone' }),
    brew({
      kind: 'test',
      reach: 'everyone',
      test: 'wits',
      onFailure: [condition('slow', 2), damage(2)],
      half: true,
    }),
  );
  const figures = {
    side: 'foes',
    dc: oneOf(1, 15),
    brings: { health: 3, hitDC: 9 },
    bolt: { damage: 1 },
  };
  const shrine = [
    build([upTo(2) ? effect : homebrew], { id: where, creator, ...figures }),
    activate(where),
    enter(known, where),
  ];
  const another = `${who}-${upTo(99)}`;
  const rolled = [fighter(another, 'foes', { away: true }), harm(another, '1d6')];
  return oneOf<Move[]>(
    shrine,
    shrine,
    rolled,
    rolled,
    [
      fighter(who, oneOf('foes', 'party'), {
        name: `The ${who}`,
        initiative: upTo(20),
        health: 90 + upTo(9),
        away: oneOf(true, true, false),
        traits: [trait],
        aids: [SALVE],
        attacks: [{ ...sword, recharge: 4, onHit: [trial(condition('slow'))] }],
      }),
    ],
    [enter(known, where)],
    [enter(who, oneOf('s', 'cage', where))],
    [harm(who, oneOf('1d6', '200'))],
    [{ kind: 'remove-creature', creature: who }],
    [{ kind: 'remove-shrine', shrine: where }],
    [{ kind: 'update-creature', creature: known, name: `${known} the ${who}` }],
    [{ kind: 'update-shrine', shrine: 's', name: where }],
    [{ kind: 'set-land', name: where }],
    [
      {
        kind: 'begin-task',
        task: { kind: 'build-shrine', id: where, effects: [effect], creator },
        by: known,
        takes: { years: 1 },
      },
    ],
    [{ kind: 'offer-contribution', creature: 'bo', by: who, description: where }],
    [{ kind: 'reset-deeds', deeds: upTo(9) }],
    [{ kind: 'set-role', shrine: 's', creature: known, role: oneOf('creator', 'observer') }],
    [{ kind: 'update-creature', creature: known, hitDC: upTo(9) }],
    [update(known, oneOf({ traits: [trait] }, { aids: [{ ...SALVE, name: where }] }))],
    [{ kind: 'set-house-rules', ledger: { conditions: { slow: [trait], [where]: [trait] } } }],
    [oneOf(wait({ hours: 1 + upTo(3) }), { kind: 'end-round' })],
  );
}

function openMoves({ oneOf, upTo }: Chooser): Move[] {
  const [one, other, shrine] = [oneOf(...KNOWN), oneOf(...KNOWN), oneOf('s', 'cage')];
  return oneOf<Move[]>(
    [{ kind: 'play-round' }],
    [{ kind: 'play-round' }],
    [{ kind: 'play-round', until: [one] }],
    [{ kind: 'begin-fight' }],
    [{ kind: 'end-fight' }],
    [{ kind: 'end-round' }],
    [wait({ days: 1 + upTo(3) })],
    [attack(one, other)],
    [attack('guard', one), { kind: 'attack', by: 'guard', target: other, with: 'Spit' }],
    [aid(oneOf('ada', 'guard'), one)],
    [turn(one), attack(one, shrine)],
    [enter(one, shrine), turn(one)],
    [activate(shrine)],
    [{ kind: 'deactivate-shrine', shrine }],
    [strike('1d4', { shrine })],
    [harm(one, '2d6', { by: other, spell: true, toHit: { roll: '1d20', dc: 5 } })],
    [{ kind: 'rest', creature: one, health: '1d8' }],
    [{ kind: 'heal', creature: one, amount: 30 }],
    [{ kind: 'die', creature: 'bo' }],

    [raise(one)],
    [{ kind: 'reset-deeds', deeds: upTo(4) }],
    [{ kind: 'compel-curse', creature: 'ada', curse: 'rot', cause: 'compulsion' }],
    [{ kind: 'update-creature', creature: one, name: `${one} ${upTo(9)}` }],
  );
}

function playerCommand({ oneOf, upTo }: Chooser, key: string): Command {
  const id = () =>
    oneOf(...KNOWN, 's', 'cage', 'lurker', 'lurkr', 'The shade', 'crypt', 'crypt#1', 'vault');
  const me = () => oneOf('ada', 'ada', 'ada', id());
  const move = () =>
    oneOf<Move>(
      attack(me(), id()),
      cast(me(), id()),
      aid(me(), id()),
      { kind: 'attack', by: me(), target: [id(), id()] },
      enter(me(), id()),
      { kind: 'leave', creature: me(), shrine: id() },
      turn(me()),
      { kind: 'draw-strength', creature: me(), from: 0, dots: 1 },
      { kind: 'spend-deeds', by: me(), deeds: 1 + upTo(4) },
      {
        kind: 'offer-contribution',
        creature: id(),
        by: me(),
        description: oneOf('A song', 'minor creature #1'),
      },
      harm(id(), 1, { by: me() }),
    );
  return oneOf<Command>(
    { kind: 'play', moves: [move()] },
    { kind: 'play', moves: [move()], id: `secret-${upTo(9)}` },
    { kind: 'play', moves: [move(), move()] },
    { kind: 'answer', key: oneOf(key, 'roll-1'), auto: true },
  );
}

/** How the things that the table knows of stand. */
function openState({ campaign: { creatures, shrines, seconds } }: Journal): string {
  const isKnown = ({ id }: { id: string }) => !HIDDEN.test(id);
  return JSON.stringify([
    creatures
      .filter(isKnown)
      .map(({ health, maxHealth, areas, fleeting, wakesAt, risen, contributions, ...rest }) => [
        MASKED.test(rest.id)
          ? [rest.id, rest.status, rest.conditions, rest.hadTurn]
          : [{ ...rest, name: null }, health, maxHealth],
        areas.filter((id) => isKnown({ id })),
        contributions.filter(({ by }) => isKnown({ id: by })),
        fleeting.filter(({ shrine }) => isKnown({ id: shrine })),
        [wakesAt && Math.max(0, wakesAt - seconds), risen !== null],
      ]),
    shrines
      .filter(isKnown)
      .map(({ id, status, damage, secondsLeft, timers }) => [
        [id, status, damage, secondsLeft],
        timers.filter(({ creature }) => isKnown({ id: creature ?? '' })),
      ]),
  ]);
}

const CHANGES =
  /^(creature-damaged|(points|condition|exhaustion)-gained|corpse-rose|attack-strayed)$/;

/** What befell the things that the table knows of, in the steps after a revision. */
function openEvents({ entries }: Journal, since: number): string {
  const events = entries.flatMap((entry) =>
    entry.kind === 'played' && entry.revision > since ? entry.events : [],
  );
  return JSON.stringify(
    events.flatMap((event) => {
      const masked = MASKED.test(JSON.stringify(event));
      const text = JSON.stringify(event, (key, part: unknown) =>
        key === 'deedPool' || (masked && /^(dc|total|formula|left)$/.test(key)) ? undefined : part,
      );
      if (!HIDDEN.test(text)) return text;
      const { kind, creature, target, by, taken, amount, condition, modifiedBy } = JSON.parse(text);
      const amongKnown = modifiedBy?.length > 0 && !HIDDEN.test([creature, target, by].join());
      if (amongKnown) return text;
      return CHANGES.test(kind) && !HIDDEN.test(creature ?? target)
        ? [kind, creature, taken, amount, condition].join()
        : [];
    }),
  );
}

const view = (journal: Journal, viewer: string) =>
  JSON.stringify(rules.viewFor(journal, { creatures: [viewer], last: 6 }));

/** One of the two journals, with a note of which of its steps were open. */
class Twin {
  openSteps = new Set<number>();

  constructor(public journal: Journal) {}

  sent(sender: Sender, command: Command, step: number) {
    return rules.sendCommand(this.journal, sender, command, diceAt(step));
  }

  /** A secret step is kept only if it changes nothing open. It may wait, and be undone and redone. */
  prepare(choose: Chooser, step: number, check: (journal: Journal) => void) {
    const play = {
      kind: 'play',
      moves: secretMoves(choose),
      secret: 'all',
      id: `secret-${choose.upTo(99)}`,
    } as const;
    const done = this.sent(GM, play, step);
    if (done.kind === 'refused') return 0;
    // Whatever a secret step changes on a screen, the log must tell.
    const [before, after] = [this.journal, done.journal].map((each) =>
      rules.viewFor(each, { creatures: ['ada'] }),
    );
    if (after?.entries.length === before?.entries.length) expect(after).toEqual(before);
    if (openState(done.journal) !== openState(this.journal)) return 0;
    if (
      /points-changed|condition-|exhaustion-gained|creature-damaged/.test(
        openEvents(done.journal, this.journal.revision),
      )
    )
      return 0;
    const waiting = rules.unwrap(this.sent({ ...GM, byHand: true }, play, step)).journal;
    if (waiting.pending && HIDDEN.test(waiting.pending.request.who ?? 'lurker')) {
      check(waiting);
      if (choose.flip())
        return ((this.journal = rules.unwrap(rules.cancelMove(waiting)).journal), 1);
    }
    this.journal = done.journal;
    for (const revise of [rules.undoMove, rules.redoMove].slice(0, choose.upTo(2)))
      this.journal = rules.unwrap(revise(this.journal)).journal;
    return 1;
  }

  /** The journal once its next open step has been undone or redone, with the secret ones on the way. */
  crossed(revise: typeof rules.undoMove | typeof rules.redoMove): Journal | undefined {
    for (
      let result = revise(this.journal);
      result.kind !== 'refused';
      result = revise(result.journal)
    )
      if (this.openSteps.has(Object(result.journal.entries.at(-1)).of)) return result.journal;
    return undefined;
  }

  /** The journal from its last open step but one on. */
  trimmed(): Journal {
    const from = [...this.openSteps].at(-2) ?? 0;
    const { entries } = this.journal;
    const keep = entries.filter(
      ({ revision, seenBy }) => revision >= from && seenBy === 'all',
    ).length;
    return rules.unwrap(rules.trimJournal(this.journal, { keep })).journal;
  }
}

function holdsFor(seed: number) {
  const choose = chooser(seed);
  const twins = [new Twin(start(0)), new Twin(start(1))] as const;
  const seen = { secret: 0, open: 0, refusals: 0, waits: 0, crossed: 0 };
  const expectAlike = (journals: readonly Journal[]) => {
    const viewer = choose.oneOf('ada', 'ada', 'bo');
    const [first = '', second] = journals.map((journal) => view(journal, viewer));
    if (first !== second) expect(JSON.parse(second ?? '')).toEqual(JSON.parse(first));
    expect(second).toBe(first);
    expect(first).not.toMatch(HIDDEN);
    const command = playerCommand(choose, JSON.parse(first).pending?.key ?? 'none');
    const answers = journals.map((journal) =>
      rules.sendCommand(journal, { creatures: ['ada'] }, command, diceAt(0)),
    );
    // A command that could be played, as far as the player knows, is played or refused in general words.
    const [one, other] = answers.map((answer) =>
      answer.kind === 'done' || answer.code === 'not-now' ? '' : JSON.stringify(answer),
    );
    expect(other).toBe(one);
    if (one) seen.refusals++;
  };
  const adopt = (journals: readonly (Journal | undefined)[]) => {
    const [first, second] = journals;
    if (!first || !second || openState(first) !== openState(second)) return false;
    [twins[0].journal, twins[1].journal] = [first, second];
    expectAlike([first, second]);
    return true;
  };

  for (let step = 0; step < 40; step++) {
    const what = choose.upTo(11);
    if (what === 0) {
      if (adopt(twins.map((twin) => twin.crossed(rules.undoMove)))) seen.crossed++;
      if (choose.flip() && adopt(twins.map((twin) => twin.crossed(rules.redoMove)))) seen.crossed++;
      continue;
    }
    if (what === 1) adopt(twins.map((twin) => twin.trimmed()));
    const [busy, idle] = choose.flip() ? twins : ([twins[1], twins[0]] as const);
    seen.secret += busy.prepare(choose, step, (waiting) => expectAlike([waiting, idle.journal]));

    const ambush = (twin: number): Move[] => [
      fighter(`shade${step}`, 'foes', { away: true, health: 5 + twin }),
      harm('ada', 1, twin ? { by: `shade${step}` } : {}),
    ];
    // The twins' nests differ in their ids and in how many they have brought.
    const sighting = (twin: number, id = `${twin ? 'crypt' : 'vault'}${step}`): Move[] => [
      build(['vermin-spawn'], { id, creator, secret: 'all' }),
      activate(id),
      ...times(1 + twin, (): Move => ({ kind: 'take-shrine-turn', shrine: id })),
      { kind: 'deactivate-shrine', shrine: id },
      reveal({ creature: `${id}#${1 + twin}` }),
    ];
    const player = what > 8 && playerCommand(choose, 'none');
    const moves = openMoves(choose);
    const secret = choose.oneOf(undefined, undefined, 'figures' as const);
    const commandFor = (twin: number): Command =>
      what === 2
        ? { kind: 'play', moves: ambush(twin), secret: 'all' }
        : player || { kind: 'play', moves: what === 3 ? sighting(twin) : moves, secret };
    const sender = player ? { creatures: ['ada'] } : GM;
    const played = twins.map((twin, index) => {
      const result = twin.sent(sender, commandFor(index), step);
      return result.kind === 'done' ? result.journal : undefined;
    });
    const [first, second] = played.map(
      (journal, index) => journal && openEvents(journal, twins[index]?.journal.revision ?? 0),
    );
    if (first === undefined || (what !== 2 && first !== second)) continue;

    const waits = twins.flatMap((twin, index) => {
      const { journal } = rules.unwrap(
        twin.sent({ ...sender, byHand: ['ada'] }, commandFor(index), step),
      );
      return journal.pending && !HIDDEN.test(JSON.stringify(journal.pending.request))
        ? journal
        : [];
    });
    if (
      waits.length === 2 &&
      waits[0]?.pending?.request.count === waits[1]?.pending?.request.count
    ) {
      expectAlike(waits);
      seen.waits++;
    }
    if (!adopt(played)) continue;
    for (const twin of twins) twin.openSteps.add(twin.journal.revision);
    seen.open++;
  }
  return seen;
}

const SEEDS = seeds(12, 100);
const counted = new Map<number, ReturnType<typeof holdsFor>>();

it.each(SEEDS)('views and refusals are byte-equal, over the random steps of seed %i', (seed) => {
  counted.set(seed, holdsFor(seed));
});

it('the seeds meet secrets, open moves, refusals, waiting rolls and undos', () => {
  const counts = SEEDS.map((seed) => counted.get(seed) ?? holdsFor(seed));
  for (const what of ['secret', 'open', 'refusals', 'waits', 'crossed'] as const)
    expect(
      counts.reduce((sum, count) => sum + count[what], 0),
      what,
    ).toBeGreaterThan(SEEDS.length);
});
