/** What a player cannot gain, or learn, from when a fight begins and from when they move in it. */
import { describe, expect, it } from 'vitest';
import type { Move } from '../../../src';
import { Desk, GM, tens } from '../../support/desk';
import { attack, fighter } from '../../support/skirmish';
import { activate, build, enter, Table, turn } from '../../support/table';

const BEGIN: Move = { kind: 'begin-fight' };
const creator = { id: 'witch', training: 99 };
const codeOf = (desk: Desk, id: string, move = attack(id, 'orc')) =>
  Object(desk.tryStep([id], [move], tens)).code;

describe('a turn that a player begins before the fight', () => {
  const scene = (effect: string, side?: string) =>
    new Desk(
      new Table().all(
        fighter('ada', 'party', { initiative: 5 }),
        fighter('orc', 'foes', { initiative: 15, health: 90 }),
        build([effect], { creator, dc: 30, ...(side && { side }) }),
        activate(),
      ),
    );

  it('still meets the tests of the place where the fight begins', () => {
    const desk = scene('fear', 'foes')
      .step(['ada'], [turn('ada')])
      .send(BEGIN, {}, tens);
    expect(desk.events.filter(({ kind }) => kind === 'test-made')).toMatchObject([
      { creature: 'ada', check: { passed: false } },
    ]);
    expect(codeOf(desk.play(turn('orc')), 'ada')).toBe('forbidden');
  });

  it('costs no place in its first round if they only walked there', () => {
    const desk = scene('luminosity').step(['ada'], [enter('ada')]);
    desk.send({ kind: 'play-round', until: ['ada'] }, {}, tens);
    expect([desk.journal.campaign.round, desk.view('ada').fight?.turn]).toEqual([1, 'ada']);
    expect(codeOf(desk, 'ada')).toBeUndefined();
  });

  it('is not given again to one who has acted too', () => {
    const desk = scene('luminosity').step(['ada'], [enter('ada'), attack('ada', 'orc')], tens);
    expect(desk.play(BEGIN).journal.campaign.creatures[0]?.hadTurn).toBe(true);
  });
});

describe('a player who comes into reach after every foe has had its turn', () => {
  const FLEE: Move = { kind: 'flee', creature: 'ada' };
  const END: Move = { kind: 'end-round' };
  const IMP = fighter('imp', 'foes');
  const scene = (...more: Move[]) =>
    new Desk(
      new Table().all(
        fighter('ada', 'party', { away: true }),
        fighter('orc', 'foes', { health: 90 }),
        ...more,
        BEGIN,
      ),
    );
  const late = () =>
    scene()
      .play(turn('orc'))
      .step(['ada'], [attack('ada', 'orc')], tens);

  it('moves in the next round only once a foe has had a turn', () => {
    const desk = late().play(END);
    expect(desk.tryStep(['ada'], [FLEE])).toMatchObject({
      code: 'not-your-turn',
      facts: { turn: 'orc' },
    });
    expect([codeOf(desk, 'ada'), codeOf(desk.play(turn('orc')), 'ada', FLEE)]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('is free again in the round after that, and in the next fight', () => {
    const desks = [late().play(END).play(END), late().play({ kind: 'end-fight' })];
    expect(desks.map((desk) => codeOf(desk, 'ada', FLEE))).toEqual([undefined, undefined]);
  });

  it('does so after leaving an area too, and not after a blow from where they stood', () => {
    const inside = () => scene(build(['luminosity']), enter('ada')).play(turn('orc'));
    const desks = [
      inside().step(['ada'], [{ kind: 'leave', creature: 'ada', shrine: 's' }]),
      inside().step(['ada'], [attack('ada', 'orc')], tens),
    ];
    expect(desks.map((desk) => codeOf(desk.play(END), 'ada', FLEE))).toEqual([
      'not-your-turn',
      undefined,
    ]);
  });

  it('waits for one foe, and not for all', () => {
    const desk = late().play(END).play(IMP).play(turn('orc'));
    expect(codeOf(desk, 'ada', FLEE)).toBeUndefined();
  });

  it('need not wait if a foe was still due', () => {
    const desk = scene(IMP)
      .play(turn('orc'))
      .step(['ada'], [attack('ada', 'orc')], tens);
    expect(codeOf(desk.play(END), 'ada', FLEE)).toBeUndefined();
  });

  it('need not wait if there was no foe', () => {
    const inside = new Table().all(fighter('ada', 'party'), build(['luminosity']), enter('ada'));
    const desk = new Desk(inside).step(['ada'], [{ kind: 'leave', creature: 'ada', shrine: 's' }]);
    expect(codeOf(desk.play(END).play(IMP), 'ada', FLEE)).toBeUndefined();
  });
});

describe("a hidden creature in a shrine's area", () => {
  const scene = (figures: object) =>
    new Desk(
      new Table().all(
        fighter('ada', 'party'),
        fighter('orc', 'foes'),
        fighter('spy', 'foes', { secret: 'all' }),
        build(['mental-pain'], { creator, dc: 10, ...figures }),
        activate(),
      ),
    );

  it('does not keep the fight out of a shrine that players know', () => {
    const desk = scene({ side: 'foes' }).play(enter('spy'), { secret: 'all' }).play(BEGIN);
    expect(desk.journal.campaign.creatures.map(({ areas }) => areas)).toEqual([
      ['s'],
      ['s'],
      ['s'],
    ]);
  });

  it('keeps the fight out of a shrine that is hidden too', () => {
    const desk = scene({ side: 'foes', secret: 'all' }).play(enter('spy')).play(BEGIN);
    expect(desk.journal.campaign.creatures.map(({ areas }) => areas)).toEqual([[], [], ['s']]);
  });

  it('cannot bring a known shrine into the fight in secret', () => {
    const desk = scene({ side: 'party', away: true });
    expect(desk.tryStep(GM, [enter('spy')], tens, { secret: 'all' })).toMatchObject({
      code: 'cannot-be-secret',
      facts: { id: 's' },
    });
  });
});
