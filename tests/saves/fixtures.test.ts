/** What format 1 and its seeded play looked like on release. Add fixtures; never rewrite one. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import pauses from '../fixtures/pauses-1.json';
import played from '../fixtures/played-1.json';
import saves from '../fixtures/saves-format-1.json';
import transcript from '../fixtures/transcript-1.json';
import { bad } from '../support/expect';
import { pausedCalls } from '../support/pauses';
import { withoutFormats } from '../support/stores';
import { replay } from '../support/world';

it('has a save in every status', () => {
  const statuses = (states: { status: string }[]) =>
    [...new Set(states.map(({ status }) => status))].sort();
  expect([saves.shrines, saves.adventurers, saves.souls].map(statuses)).toEqual([
    ['active', 'destroyed', 'inactive'],
    ['lost', 'needs-slot', 'playing'],
    ['alive', 'dead', 'gone'],
  ]);
});

it('opens every save whole', () => {
  for (const shrine of saves.shrines)
    expect(rules.loadShrine(shrine)).toMatchObject({
      kind: 'loaded',
      shrine: withoutFormats(shrine),
    });
  for (const adventurer of saves.adventurers)
    expect(rules.loadAdventurer(adventurer)).toMatchObject({
      kind: 'loaded',
      adventurer: withoutFormats(adventurer),
    });
  for (const soul of saves.souls)
    expect(rules.loadSoul(soul)).toMatchObject({ kind: 'loaded', soul });
});

it('carries on from saved dice and saved answers', () => {
  expect(rules.roll('10d20', rules.restoreDice(bad(saves.dice.saved))).faces).toEqual(
    saves.dice.next10d20,
  );
  const { soul, ritual, answers, kind } = saves.paused;
  const play = (dice: rules.Dice) =>
    rules.attemptResurrection(rules.unwrap(rules.loadSoul(soul)).soul, ritual, dice).kind;
  expect(rules.withAnswers(play, answers)).toEqual({ kind: 'done', result: kind });
});

it('replays the seeded transcript', () => {
  const { results, world, dice } = replay(rules, transcript.seed, transcript.steps);
  transcript.steps.forEach(({ call, result }, index) =>
    expect({ index, call, result: results[index] }).toMatchObject({ index, call, result }),
  );
  expect({ world, dice }).toMatchObject(withoutFormats(transcript.end));
});

it('opens every state that released play reached, and words every event that it told', () => {
  const loaders = {
    shrine: rules.loadShrine,
    adventurer: rules.loadAdventurer,
    soul: rules.loadSoul,
  };
  for (const state of played.states)
    expect(loaders[state.type as 'soul'](state)).toMatchObject({
      kind: 'loaded',
      [state.type]: withoutFormats(state),
    });
  for (const event of played.events)
    expect(rules.describeEvent(bad(event))).toMatch(/^(?!.*(undefined|null|NaN)).+\.$/);
});

it('has a pinned pause key for every purpose of a released roll', () => {
  const purposes = Object.values(pauses).flatMap((answers) =>
    answers.map(({ purpose }) => purpose),
  );
  expect([...new Set(purposes)].sort().join(' ')).toBe(
    'burden-test contribution leap resurrection roll shrine-damage shrine-days shrine-gain shrine-rising shrine-spawn shrine-test',
  );
});

it.each(Object.entries(pauses))(
  'a released pause of "%s" takes its stored answers',
  (name, stored) => {
    const play = pausedCalls(rules)[name] ?? expect.unreachable();
    const answers = stored.map(({ key, faces }) => ({ key, faces }));
    expect(rules.withAnswers(play, answers).kind).toBe('done');
  },
);
