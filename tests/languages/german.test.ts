import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { de } from '../../src/de';
import journal from '../fixtures/journal-format-1.json';
import played from '../fixtures/played-1.json';
import { randomCampaign } from '../laws/campaign-laws';
import { bad } from '../support/expect';
import { pausedCalls } from '../support/pauses';
import { act, fighter, setUp } from '../support/scenes';
import { add, build, harm, scene, Table, turn } from '../support/table';

const language = de;
const ENGLISH =
  /\b(the|of|and|is|has|with|for|to|from|takes|roll|days?|turns?)\b|\dd\d|undefined|null|NaN/;
/** What users named stays as they named it. */
const ownWords = (sentence: string) => sentence.replace(/„[^“]*“|"[^"]*"|Wolf blood/g, '');

function expectGerman(sentence: string) {
  expect(sentence).toMatch(/^\S.*[.?]$/s);
  expect(ownWords(sentence)).not.toMatch(ENGLISH);
}

it('words every kind of event', () => {
  const events: rules.RulesEvent[] = bad([
    ...played.events,
    ...journal.entries.flatMap((entry) => entry.events ?? []),
    ...scene(['fear']).play(turn('orc'), 1).play(turn('orc'), 20).events,
    ...scene(['unlife'])
      .play({ kind: 'die', creature: 'orc' }, 3)
      .play({ kind: 'lay-to-rest', creature: 'orc' }).events,
    ...new Table()
      .all(build(['fear']), {
        kind: 'begin-task',
        task: { kind: 'activate-shrine', shrine: 's' },
        takes: { minutes: 1 },
      })
      .play({ kind: 'pass-time', span: { minutes: 1 } }).events,
    ...scene(['unreliability-of-flight']).play(harm('orc', 1, { by: 'ada' })).events,
    { kind: 'move-undone' },
    { kind: 'move-redone' },
    { kind: 'move-cancelled', rolls: 2 },
    { kind: 'harm-seen', target: 'orc', by: 'ada', type: 'lethal' },
    { kind: 'healing-seen', creature: 'orc', points: 'stun' },
    { kind: 'condition-seen', creature: 'ada', condition: 'feared' },
    { kind: 'exhaustion-seen', creature: 'ada', change: -2 },
    { kind: 'rising-seen', creature: 'ada' },
    { kind: 'spell-seen', caster: 'orc', spell: 'Licht', target: 'ada' },
    { kind: 'shrine-seen', shrine: 's', change: 'expired' },
    {
      kind: 'timer-seen',
      shrine: 's',
      effect: 'nightmares',
      effectName: 'Nightmares',
      creature: 'ada',
      fact: 'nightmares',
      began: true,
    },
    { kind: 'stirring-seen', shrine: 's', effect: 'unlife', effectName: 'Unlife', creature: 'ada' },
    { kind: 'roll-seen', by: 'ada', faces: [3, 4], total: 9 },
    { kind: 'spread-seen', adventurer: 'ada' },
    { kind: 'rolling-seen', by: null },
    { kind: 'attack-declared', by: 'ada', target: 'ada', with: 'Axt' },
    { kind: 'aid-given', by: 'ada', target: 'ada', with: 'Salbe' },
    { kind: 'spell-miscast', by: 'ada', target: 'ada', ruling: 'X23' },
    { kind: 'boon-ended', adventurer: 'ada', guideName: 'Wolf' },
    {
      kind: 'stir-due',
      shrine: 's',
      effect: 'fear',
      effectName: 'Fear',
      creature: 'ada',
      curse: 'rot',
    },
    { kind: 'test-modified', creature: 'ada', test: 'courage', bonus: 2, modifiedBy: [] },
    {
      kind: 'recharge-rolled',
      creature: 'ada',
      with: 'Atem',
      check: { kind: 'total', passed: true, total: 5, dc: 5 },
    },
    { kind: 'curse-revealed', curse: 'rot', curseName: 'Rot' },
    { kind: 'contribution-declined', creature: 'ada', by: 'ada' },
    { kind: 'stir-seen', adventurer: 'ada', curse: 'rot', curseName: 'Rot', held: true },
    ...scene(['magical-chaos']).play({
      kind: 'cast-spell',
      by: 'ada',
      spell: { name: 'Licht', range: 'self', level: 1 },
      targets: [{ kind: 'self' }],
    }).events,
    ...setUp({ kind: 'begin-task', task: build(['blight']) } as rules.Move, {
      kind: 'abandon-task',
      shrine: 's',
    }).events,
  ]);
  randomCampaign(1, 1500, (_, result) => result.kind === 'played' && events.push(...result.events));
  // The first release's events are worded from what they held then.
  for (const event of events)
    expectGerman(rules.describeEvent(event, { language, names: () => 'Ada' }));
  expect(
    Object.keys(de.events).filter((kind) => !events.some((event) => event.kind === kind)),
  ).toEqual([]);
});

it('words every refusal from its facts', () => {
  const [figures, words] = [
    'found latest count sides given bonus required available slot level highest allowed total min max step index',
    'with aid typed target shrine effect effectName creature adventurer guideName curse curseName spell soul id key by option move turn',
  ].map((keys) => keys.split(' '));
  const facts = {
    ...Object.fromEntries([
      ...(figures ?? []).map((key) => [key, 2]),
      ...(words ?? []).map((key) => [key, 'X']),
    ]),
    ...{
      stored: 'journal',
      problems: [{ path: 'x', message: 'Y.' }],
      otherChoiceAllowed: true,
      status: 'inactive',
      use: 'dot',
      activity: 'attack',
      used: 'turn',
      field: 'side',
      attack: 'Axt',
      attacks: ['Biss'],
      aids: ['Salbe'],
      loss: 'dot',
      because: 'down',
      test: 'dodge',
      method: 'exact',
    },
    refusal: new Table().refuses(turn('elf'), 'unknown-creature'),
  };
  const codes = Object.keys(de.refusals);
  const sentences = codes.map((code) =>
    rules.describeRefusal(
      { kind: 'refused', code, message: 'It is English.', facts },
      { language },
    ),
  );
  sentences.forEach(expectGerman);
  expect(new Set(sentences).size).toBe(codes.length);
});

it('words a request for every purpose', () => {
  const requests: rules.RollRequest[] = [];
  const seeded = rules.seededDice(1);
  const dice: rules.Dice = (request) => (requests.push(request), seeded(request));
  for (const play of Object.values(pausedCalls(rules))) play(dice);
  const table = new Table()
    .all(add('ada'))
    .play(harm('ada', '1d4', { toHit: { roll: 'd20', dc: 1 } }), 9, 2);
  requests.push(
    ...table.requests,
    ...table.play({ kind: 'heal', creature: 'ada', amount: 'd4' }, 1).requests,
  );
  const random = { tactics: [{ kind: 'attack', target: 'random' }] } as const;
  const brawl = setUp(fighter('a', 'party', random), fighter('b', 'foes'), fighter('c', 'foes'));
  requests.push(...brawl.play(act('a'), 2).requests);
  requests.push(
    ...setUp(fighter('a', 'party', { initiative: 'd6' })).play({ kind: 'begin-fight' }, 2).requests,
  );
  const breath = { name: 'Odem', kind: 'ranged', damage: 1, type: 'lethal', recharge: 5 } as const;
  const lair = setUp(fighter('a', 'party', { attacks: [breath] }), fighter('b', 'foes'));
  requests.push(...lair.all(act('a'), { kind: 'end-round' }).play(turn('a'), 1).requests);
  const own = requests.filter(({ purpose }) => purpose in de.purposes);
  for (const request of own) expectGerman(rules.describeRequest(request, { language }));
  expect(new Set(own.map(({ purpose }) => purpose)).size).toBe(Object.keys(de.purposes).length);
});

describe('German', () => {
  const told = ({ events }: Table) =>
    events.map((event) => rules.describeEvent(event, { language }));

  it('writes dice with W, and names the effects and tests', () => {
    const table = scene(['mental-pain']).play(turn('orc'), 3, 5);
    expect(told(table)).toEqual([
      'orc verfehlt die Probe auf Mut gegen „Seelenqual“ von s mit 3 gegen 12 (1W20: 3).',
      'orc erleidet 5 tödlichen Schaden durch „Seelenqual“ von s (1W6: 5).',
      'orc hat nun 15 Lebenspunkte.',
    ]);
    expect(rules.describeRequest(bad(table.requests[0]), { language })).toBe(
      'orc: Würfle 1W20 für die Probe auf Mut gegen „Seelenqual“ (Zielwert 12).',
    );
    expect(Object.keys(de.effects).sort()).toEqual(rules.SHRINE_EFFECTS.map(({ id }) => id).sort());
    expect(new Set(Object.values(de.effects)).size).toBe(38);
  });

  it('has right plurals and cases for times and coins', () => {
    expect([{ days: 1, hours: 2 }, { days: 2, turns: 1 }, { seconds: 0 }].map(de.timeSpan)).toEqual(
      ['1 Tag und 2 Stunden', '2 Tage und 1 Runde', '0 Sekunden'],
    );
    expect(
      rules.describeEvent({ kind: 'shrine-expired', shrine: 's', after: 172_800 }, { language }),
    ).toMatch(/^Nach 2 Tagen /);
    expect(
      [
        { amount: 1, coin: 'st', orMore: false },
        { amount: 1000, coin: 'GK', orMore: true },
      ].map((cost) => de.shrineCost(bad(cost))),
    ).toEqual(['1 Silberstück', '1.000 Goldstücke oder mehr']);
    expect(de.shrineTime(rules.buildTime(4))).toBe('Wochen (2 Unternehmungen)');
  });

  it("words every warning, and keeps a homebrew effect's own name", () => {
    const warnings = [
      { effects: ['fertility', 'blight'] },
      { effects: ['rainfall'], durationBoost: 2 },
      { effects: ['fear', 'healing', 'unlife', 'striking'] },
    ].flatMap(
      (draft) =>
        rules.planShrine({ id: 's', ...draft, creator: { id: 'ada', training: 1 } }).warnings,
    );
    for (const warning of warnings) expectGerman(rules.describeWarning(warning, { language }));
    expect(new Set(warnings.map(({ code }) => code))).toEqual(new Set(Object.keys(de.warnings)));
    const brew = { ...rules.SHRINE_EFFECTS[0], id: 'hearth', name: 'Herdfeuer' };
    expect(told(new Table().play(build([bad(brew)])))[0]).toContain('„Herdfeuer“');
  });

  it('leaves to English what a table does not know', () => {
    const partial = bad({ ...de, events: {} });
    expect(rules.describeEvent({ kind: 'move-undone' }, { language: partial })).toBe(
      rules.describeEvent({ kind: 'move-undone' }),
    );
  });
});
