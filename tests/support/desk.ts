import { expect } from 'vitest';
import * as rules from '../../src';
import type { Dice, Journal, JournalAnswer, Move, MoveSubmission, Sender } from '../../src';
import { deepFreeze } from '../laws/laws';
import { viaJson } from './expect';
import { reordered } from './stores';

export const GM = { gm: true } as const;

/** Every die shows 10, or its highest face. */
export const tens: Dice = ({ count, sides }) => Array<number>(count).fill(Math.min(10, sides));

type Play = Extract<rules.Command, { kind: 'play' }>;
type Sending = Omit<MoveSubmission, 'move'>;

/** A journal as a host keeps it: stored and loaded after every call, and frozen in between. */
export class Desk {
  journal: Journal;
  events: readonly rules.RulesEvent[] = [];

  constructor({ campaign }: { campaign: rules.Campaign }) {
    this.journal = deepFreeze(rules.openJournal(campaign));
  }

  take(
    result: rules.SubmitMoveResult | rules.SendCommandResult | rules.ReviseJournalResult<string>,
  ) {
    if (!('journal' in result)) return expect.unreachable(result.message);
    expect(result.journal.revision).toBe(this.journal.revision + 1);
    expect(viaJson(result.journal)).toStrictEqual(result.journal);
    this.journal = deepFreeze(rules.unwrap(rules.loadJournal(reordered(result.journal))).journal);
    expect(this.journal).toEqual(result.journal);
    this.events = 'events' in result ? result.events : [];
    return this;
  }

  send(move: Move, sending: Sending = {}, dice?: Dice) {
    return this.take(rules.submitMove(this.journal, { move, ...sending }, dice));
  }

  /** Sends a move, all of whose rolls fall as these faces. */
  play(move: Move, sending: Sending = {}, ...faces: number[]) {
    return this.send(move, sending, rules.scriptedDice(faces));
  }

  /** What `sendCommand` says to these moves, as one step. A list of creatures is their player. */
  tryStep(sender: Sender | string[], moves: Move[], dice?: Dice, more: Partial<Play> = {}) {
    const from = Array.isArray(sender) ? { creatures: sender } : sender;
    return rules.sendCommand(this.journal, from, { kind: 'play', moves, ...more }, dice);
  }

  step(...given: Parameters<Desk['tryStep']>) {
    return this.take(this.tryStep(...given));
  }

  tryAnswerAs(creatures: string[], answer: Partial<JournalAnswer>, dice?: Dice) {
    const command = { kind: 'answer', key: this.pending.key, ...answer } as const;
    return rules.sendCommand(this.journal, { creatures }, command, dice);
  }

  answerAs(...given: Parameters<Desk['tryAnswerAs']>) {
    return this.take(this.tryAnswerAs(...given));
  }

  tryAnswer(answer: Partial<JournalAnswer>, dice?: Dice) {
    return rules.answerRoll(this.journal, { key: this.pending.key, ...answer }, dice);
  }

  answer(answer: Partial<JournalAnswer>, dice?: Dice) {
    return this.take(this.tryAnswer(answer, dice));
  }

  undo() {
    return this.take(rules.undoMove(this.journal));
  }

  redo() {
    return this.take(rules.redoMove(this.journal));
  }

  cancel() {
    return this.take(rules.cancelMove(this.journal));
  }

  view(...creatures: string[]) {
    return rules.viewFor(this.journal, { creatures });
  }

  /** The sentences that the players of these creatures see. */
  log(...creatures: string[]) {
    return this.view(...creatures).entries.flatMap(({ sentences }) => sentences);
  }

  get pending() {
    return this.journal.pending ?? expect.unreachable('No move waits.');
  }

  get told() {
    return this.events.map((event) => rules.describeEvent(event));
  }

  health(id: string) {
    return this.journal.campaign.creatures.find((creature) => creature.id === id)?.health;
  }
}
