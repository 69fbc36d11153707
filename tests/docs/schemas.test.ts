import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import hearth from '../../docs/examples/hearth.json';
import * as rules from '../../src';
import stored from '../fixtures/journal-format-1.json';
import played from '../fixtures/played-1.json';
import { chooser } from '../laws/calls';
import { attempt, damage } from '../laws/fuzz';
import { bad } from '../support/expect';
import { viaFirebase, viaMongo } from '../support/stores';

const statesOf = (type: string) => played.states.filter((state) => state.type === type);
const stun = {
  ...hearth,
  mechanics: [
    {
      ...hearth.mechanics[2],
      reach: 'Everyone',
      onFailure: { kind: 'damage', type: 'stun', roll: '1d4' },
    },
  ],
};
const brews = rules.SHRINE_EFFECTS.map((effect) => ({ ...effect, id: 'brew' }));

const shortJournal = rules.unwrap(
  rules.trimJournal(rules.unwrap(rules.loadJournal(stored)).journal, { keep: 4 }),
).journal;

function loadDice(data: unknown) {
  return attempt(() => rules.restoreDice(bad(data)))
    ? { kind: 'loaded' }
    : { kind: 'refused', problems: [] };
}

/** Faults of meaning, which lie between fields or inside dice notation. A schema checks shape. */
const isOfMeaning = ({ code, path, message }: rules.Problem) =>
  ['conflict', 'notation'].includes(code) ||
  // References between parts, and the parts of a journal that its schema leaves open.
  /\.(areas|overlaps.*|ids|patch|revision|(events\[|move\b).*)$/.test(path) ||
  /\.(choice|value|of|roll|days|turns|count|meta)$/.test(path) ||
  /slot from|can roll|surrogate pair/.test(message);

describe.each<
  [string, object[], (data: unknown) => { kind: string; problems?: readonly rules.Problem[] }]
>([
  [
    'shrine',
    statesOf('shrine').map((state) => rules.unwrap(rules.loadShrine(state)).shrine),
    rules.loadShrine,
  ],
  [
    'adventurer',
    statesOf('adventurer').map((state) => rules.unwrap(rules.loadAdventurer(state)).adventurer),
    rules.loadAdventurer,
  ],
  ['soul', statesOf('soul'), rules.loadSoul],
  ['campaign', [rules.unwrap(rules.loadCampaign(stored.campaign)).campaign], rules.loadCampaign],
  ['journal', [shortJournal], rules.loadJournal],
  ['saved-dice', [rules.seededDice(1).save()], loadDice],
  [
    'shrine-effect',
    [...brews, stun, { $schema: './effect.json', ...hearth }],
    rules.loadShrineEffect,
  ],
])('the %s schema', (name, samples, loader) => {
  const text = readFileSync(`dist/schemas/${name}.json`, 'utf8');
  const validate = new Ajv().compile(JSON.parse(text));

  it('is an object at the root, with bounds and plain descriptions', () => {
    expect(JSON.parse(text)).toMatchObject({
      type: 'object',
      additionalProperties: false,
      description: expect.stringMatching(/\.$/),
    });
    expect(text).toMatch(/"integer",\s+"minimum"/);
    expect(text).not.toContain('{@');
  });

  it('takes real data, also as stores give it back', () => {
    for (const sample of samples.flatMap((each) => [
      each,
      viaMongo(each),
      name === 'journal' ? each : viaFirebase(each),
    ]))
      expect(validate(sample) || validate.errors).toBe(true);
  });

  it('agrees with the loader on damaged data, faults of meaning aside', () => {
    const choose = chooser(5);
    const verdicts = new Set<boolean>();
    for (let run = 0; run < 1500; run++) {
      const data = attemptJson(damage(choose.oneOf(...samples), choose));
      // A loader also opens the earlier formats, which a schema does not describe.
      if (
        /"type":"(shrine","format":1|(adventurer|campaign|journal)","format":[12]),/.test(
          JSON.stringify(data),
        )
      )
        continue;
      const { kind, problems = [] } = loader(data);
      if (problems.length > 0 && problems.every(isOfMeaning)) continue;
      expect(validate(data), JSON.stringify(problems)).toBe(kind === 'loaded');
      verdicts.add(kind === 'loaded');
    }
    expect(verdicts.size).toBe(2);
  });
});

function attemptJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return null;
  }
}

it('the command schema takes what sendCommand reads, and no more', () => {
  const validate = new Ajv().compile(JSON.parse(readFileSync('dist/schemas/command.json', 'utf8')));
  const journal = rules.openJournal(rules.createCampaign().campaign);
  const move = { kind: 'add-creature', creature: 'ada' };
  const good = [
    { kind: 'play', moves: [move], id: 'm', secret: 'all' },
    { kind: 'answer', key: 'k', total: 3 },
    { kind: 'redo' },
  ];
  const faulty = [
    { kind: 'play', moves: [] },
    { kind: 'play', moves: [{ kind: 'die' }] },
    { kind: 'answer', total: 3 },
    { kind: 'undo', gm: true },
  ];
  for (const command of [...good, ...faulty]) {
    const { code = '' } = Object(rules.sendCommand(journal, { gm: true }, command));
    const sound = good.some((each) => each === command);
    expect([validate(command), !code.startsWith('invalid')]).toEqual([sound, sound]);
  }
});
