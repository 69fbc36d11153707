import { expect } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { viaJson } from './expect';

export const D20 = { roll: '1d20', dc: 12 };

export const add = (creature: string, more: Partial<Move<'add-creature'>> = {}): Move => ({
  kind: 'add-creature',
  creature,
  health: 20,
  stun: 10,
  checks: [{ check: D20 }],
  ...more,
});

/** Ada is the creator, and everyone else an opponent. */
export const build = (
  effects: rules.ShrineEffectInput[],
  more: Partial<Move<'build-shrine'>> = {},
): Move => ({
  kind: 'build-shrine',
  id: 's',
  effects,
  creator: { id: 'ada', training: 99 },
  ...more,
});

export const activate = (shrine = 's'): Move => ({ kind: 'activate-shrine', shrine });
export const enter = (creature: string, shrine = 's'): Move => ({
  kind: 'enter',
  creature,
  shrine,
});
export const die = (creature: string): Move => ({ kind: 'die', creature });
export const reveal = (more: Partial<Move<'reveal'>>): Move => ({ kind: 'reveal', ...more });
export const turn = (creature: string): Move => ({ kind: 'take-turn', creature });
export const wait = (span: rules.TimeSpan): Move => ({ kind: 'pass-time', span });
export const harm = (
  creature: string,
  damage: number | string,
  more: Partial<Move<'harm'>> = {},
): Move => ({ kind: 'harm', creature, damage, type: 'lethal', ...more });
export const strike = (
  damage: number | string,
  more: Partial<Move<'strike-shrine'>> = {},
): Move => ({ kind: 'strike-shrine', shrine: 's', damage, type: 'impact', ...more });
export const raise = (creature: string, total = 30): Move => ({
  kind: 'resurrect',
  creature,
  performer: { id: 'priest', total },
});

/** A campaign that moves are played on. Each move must use up the faces given, and leave a campaign that loads. */
export class Table {
  campaign: rules.Campaign;
  events: readonly rules.RulesEvent[] = [];
  requests: rules.RollRequest[] = [];

  constructor(houseRules?: rules.CampaignHouseRuleChanges) {
    this.campaign = rules.createCampaign({ houseRules }).campaign;
  }

  play(move: Move, ...faces: number[]) {
    this.requests = [];
    const result = rules.playMove(this.campaign, move, (request) => {
      this.requests.push(request);
      return faces.splice(0, request.count);
    });
    ({ campaign: this.campaign, events: this.events } = rules.unwrap(result));
    expect(faces).toEqual([]);
    expect(rules.loadCampaign(viaJson(this.campaign))).toEqual({
      kind: 'loaded',
      campaign: this.campaign,
    });
    return this;
  }

  all(...moves: Move[]) {
    for (const move of moves) this.play(move);
    return this;
  }

  /** Asserts that a move is refused with no roll, and gives the refusal. */
  refuses(move: unknown, code: string, facts = {}) {
    const result = rules.playMove(this.campaign, move as Move, () => expect.unreachable());
    expect(result).toMatchObject({ kind: 'refused', code, facts });
    return result as rules.RulesRefusal;
  }

  /** Asserts that a move is malformed, or does not fit the campaign, at this path. */
  rejects(move: unknown, path: string, words = '') {
    expect(this.refuses(move, 'invalid-move')).toMatchObject({
      problems: [{ path, message: expect.stringContaining(words) }],
    });
  }

  creature(id: string) {
    return this.campaign.creatures.find((creature) => creature.id === id) ?? expect.unreachable();
  }

  shrine(id = 's') {
    return this.campaign.shrines.find((shrine) => shrine.id === id) ?? expect.unreachable();
  }

  sheet(creature: string) {
    return rules.sheetOf(this.campaign, { creature });
  }

  get kinds() {
    return this.events.map(({ kind }) => kind);
  }

  get told() {
    return this.events.map((event) => rules.describeEvent(event));
  }

  event(kind: string) {
    return this.events.find((event) => event.kind === kind);
  }
}

/** Ada and an orc stand in the area of an active shrine. `faces` are for its activation. */
export function scene(effects: rules.ShrineEffectInput[], ...faces: number[]) {
  return new Table()
    .all(
      add('ada'),
      add('orc', { kinds: ['humanoid'] }),
      build(effects),
      enter('ada'),
      enter('orc'),
    )
    .play(activate(), ...faces);
}
