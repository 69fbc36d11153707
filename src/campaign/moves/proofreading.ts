/** Attacks and tactics are checked against the campaign when they are set, so that a slip shows before the fight. */
import { fail } from '../../core/errors';
import { atMost } from '../../core/messages/input';
import type { Fault } from '../../core/problem';
import { isText } from '../../core/reader';
import { fold, nearest } from '../../core/spelling';
import { noSuchSlot } from '../../curses/messages/problems';
import type { Adventurer } from '../../curses/state/adventurer';
import type { CurseHouseRules } from '../../curses/state/house-rules';
import { SHRINE_EFFECTS } from '../../shrines/effects/catalogue';
import { sameWord } from '../../shrines/effects/spelling';
import { isSlip } from '../../shrines/engine/pair-checks';
import {
  allCreatures,
  houseRulesIn,
  shrineSheetIn,
  shrinesNamed,
  type Ledger,
} from '../ledger/ledger';
import { idsBySpelling } from '../ledger/refusals';
import {
  neverHolds,
  neverMet,
  notInCampaign,
  ownTarget,
  unknownAttack,
  untracked,
  noCheckOf,
} from '../messages/problems';
import { named, consequencesIn, type Attack, type Aid, type Ability } from '../state/attack';
import { AWAY } from '../state/campaign';
import type { CreatureFact, TacticFact } from '../state/fact';
import { sameSide, opposed } from '../state/side';
import type { Tactic } from '../state/tactic';
import type { GivenFigures } from '../state/figures';
import { checkedCurse, knownCurses, cursesCarriedBy } from '../engine/known-curses';
import { fightersIn } from '../fights/beginning';
import { consequencesOf } from '../../vocabulary/consequence';

/** Whose tactics they are: a creature as the move leaves it, or what a shrine brings. */
export interface Tactician {
  /** `null` for a statblock. */
  readonly id: string | null;
  readonly side: string | null;
  readonly maxHealth: number | null;
  readonly maxStun: number | null;
  readonly attacks: readonly Attack[];
  readonly aids: readonly Aid[];
  readonly adventurer: Adventurer | null;
}

/** An attack keeps its Curse whole, since the last one who bears it may be cured. */
export function withWholeCurses<Given extends GivenFigures>(
  ledger: Ledger,
  given: Given,
  path: string,
): Given {
  const attacks = given.attacks?.map((attack, index) =>
    attack.curse === undefined
      ? attack
      : { ...attack, curse: checkedCurse(ledger, attack.curse, `${path}.attacks[${index}].curse`) },
  );
  return attacks ? { ...given, attacks } : given;
}

export function requireKnownAbilities(
  { attacks, aids }: Tactician,
  tactics: readonly Tactic[],
  path: string,
): void {
  tactics.forEach((tactic, index) => {
    const all: readonly Ability[] = tactic.kind === 'aid' ? aids : attacks;
    if ('with' in tactic && tactic.with !== undefined && !named(all, tactic.with))
      fail(
        unknownAttack(
          tactic.with,
          all.map(({ name }) => name),
        ),
        `${path}[${index}].with`,
      );
  });
}

/** Each foe in the fight needs a check for each trial of these attacks. */
export function requireChecksForTrials(
  ledger: Ledger,
  { side, attacks }: Tactician,
  path: string,
): void {
  for (const [index, { onHit = [] }] of attacks.entries())
    for (const [at, trial] of onHit.entries()) {
      if (trial.kind !== 'test') continue;
      for (const { id, checks } of fightersIn(ledger).filter((each) => opposed(side, each.side))) {
        const tests = checks.flatMap(({ test }) => test ?? []);
        const isNamed = tests.some((test) => sameWord(test, trial.test));
        const isCovered = checks.some(
          ({ test, shrine, effect }) => (test ?? shrine ?? effect) === undefined,
        );
        if (!isNamed && (!isCovered || tests.some((test) => isSlip(trial.test, test, true))))
          fail(noCheckOf(id, trial.test, tests), `${path}[${index}].onHit[${at}].test`);
      }
    }
}

/** `shrine` is the id of one that this move builds. */
export function requireSoundTactics(
  ledger: Ledger,
  self: Tactician,
  tactics: readonly Tactic[],
  path: string,
  shrine?: string,
): void {
  requireKnownAbilities(self, tactics, path);
  const scene = {
    ledger,
    self,
    shrines: [...ledger.shrines.ids(), ...(shrine === undefined ? [] : [shrine])],
  };
  tactics.forEach((tactic, index) => {
    const fault = faultInTactic(scene, tactic);
    if (fault) fail(fault, `${path}[${index}]`);
    tactic.if?.forEach((fact, at) => {
      const found = faultInFact(scene, fact);
      if (found) fail(found, `${path}[${index}].if[${at}]`);
    });
  });
}

interface Scene {
  readonly ledger: Ledger;
  readonly self: Tactician;
  readonly shrines: readonly string[];
}

function curseRulesOf(ledger: Ledger, { adventurer }: Tactician): CurseHouseRules {
  return adventurer?.houseRules ?? houseRulesIn(ledger).curses;
}

/** A scene is set one creature at a time, so a target may be yet to come. */
function faultInTactic({ ledger, self, shrines }: Scene, tactic: Tactic): Fault | null {
  if (tactic.kind === 'draw') {
    const { slots, maxDots } = curseRulesOf(ledger, self);
    if (self.id === null) return neverHolds('what a shrine brings has no Guide to Draw from');
    if (tactic.from >= slots) return noSuchSlot(slots - 1, tactic.from);
    return tactic.dots > maxDots ? atMost(maxDots, 'dots', tactic.dots) : null;
  }
  if (!('target' in tactic) || isText(tactic.target)) return null;
  const { id } = tactic.target;
  if (id === self.id) return tactic.kind === 'attack' ? ownTarget(id) : null;
  if (ledger.creatures.find(id) ?? shrines.includes(id)) return null;
  const meant =
    idsBySpelling(ledger).get(fold(id)) ?? shrines.find((shrine) => fold(shrine) === fold(id));
  return meant === undefined ? null : neverMet(id, meant);
}

/** An unknown word may name something that is added later, so it is refused only if it is very like a known one. */
function slipAmong(
  word: string,
  known: readonly string[],
  same: (a: string, b: string) => boolean,
): Fault | null {
  if (known.some((other) => same(other, word))) return null;
  // "team 2" is no slip for "team 1".
  const unnumbered = (text: string): string => text.replace(/\d/g, '');
  const others = known.filter((other) => unnumbered(other) !== unnumbered(word));
  const meant =
    others.find((other) => isSlip(word, other, true)) ??
    nearest(word, others, word.length > 5 ? 2 : 0);
  return meant === undefined ? null : neverMet(word, meant);
}

function faultInFact({ ledger, self, shrines }: Scene, fact: TacticFact): Fault | null {
  if ('roundAtMost' in fact) return null;
  if ('shrine' in fact)
    return shrines.includes(fact.shrine) ? null : notInCampaign('shrine', fact.shrine, shrines);
  if ('side' in fact) {
    const most =
      'aliveAtMost' in fact ? fact.aliveAtMost : 'fightingAtMost' in fact && fact.fightingAtMost;
    if (most === 0 && sameSide(fact.side, self.side))
      return neverHolds('one who follows a tactic is alive, and counts on its own side');
    const sheets = [
      self,
      ...allCreatures(ledger),
      ...ledger.shrines.ids().map((id) => shrineSheetIn(ledger, id)),
    ];
    return slipAmong(fact.side, [...new Set(sheets.flatMap(({ side }) => side ?? []))], sameSide);
  }
  const { creature: id = self.id } = fact;
  if (id === null || id === self.id)
    return faultInOwnFact(self, fact) ?? faultOf(ledger, self, fact);
  const other = ledger.creatures.find(id);
  if (other) return faultOf(ledger, other, fact);
  const toCome = shrines.some((shrine) => id.startsWith(`${shrine}#`));
  return toCome ? null : notInCampaign('creature', id, ledger.creatures.ids());
}

function faultInOwnFact(self: Tactician, fact: CreatureFact): Fault | null {
  const fallen =
    ('is' in fact && (fact.is === 'down' || fact.is === 'lost')) ||
    ('healthAtMost' in fact && fact.healthAtMost === 0) ||
    ('condition' in fact && sameWord(fact.condition, AWAY));
  const dead = 'is' in fact && fact.is === 'dead' && self.id !== null;
  return fallen || dead
    ? neverHolds('one who is dead, down, lost or away follows no tactics')
    : null;
}

function faultOf(ledger: Ledger, who: Tactician, fact: CreatureFact): Fault | null {
  const name = who.id ?? 'brings';
  if ('healthAtMost' in fact && who.maxHealth === null) return untracked(name, 'health');
  if ('stunAtMost' in fact && who.maxStun === null) return untracked(name, 'stun');
  if ('condition' in fact) return faultInCondition(fact.condition, knownConditions(ledger));
  if (!('curse' in fact)) return null;
  const { slots } = curseRulesOf(ledger, who);
  if ((fact.slotsAtLeast ?? 1) > slots) return atMost(slots, 'slots', fact.slotsAtLeast);
  const curses = [...knownCurses(ledger), ...cursesCarriedBy({ attacks: who.attacks })];
  if (curses.some(({ id }) => id === fact.curse)) return null;
  const meant = curses.find(({ id, name }) =>
    [id, name].some((word) => fold(word) === fold(fact.curse)),
  );
  return meant
    ? neverMet(fact.curse, meant.id)
    : slipAmong(
        fact.curse,
        curses.map(({ id }) => id),
        Object.is,
      );
}

/** What other games call the conditions that these rules bring on. */
const OTHER_NAMES = {
  feared: ['frightened', 'afraid', 'scared', 'terrified', 'panicked'],
  frenzied: ['berserk', 'enraged', 'raging'],
  away: ['fled', 'fleeing'],
};

function faultInCondition(condition: string, known: readonly string[]): Fault | null {
  if (known.some((other) => sameWord(other, condition))) return null;
  const [meant] =
    Object.entries(OTHER_NAMES).find(([, names]) => names.includes(fold(condition))) ?? [];
  return meant === undefined ? slipAmong(condition, known, sameWord) : neverMet(condition, meant);
}

/** Those that the rules bring on, and those that anyone has. */
function knownConditions(ledger: Ledger): string[] {
  const effects = [
    ...SHRINE_EFFECTS,
    ...shrinesNamed(ledger, ledger.shrines.ids()).flatMap((shrine) => shrine.effects),
  ];
  const creatures = allCreatures(ledger);
  const consequences = [
    ...effects.flatMap(({ mechanics }) =>
      mechanics.flatMap((each) => ('onFailure' in each ? consequencesOf(each) : [])),
    ),
    ...creatures.flatMap(({ attacks, aids }) => [...attacks, ...aids].flatMap(consequencesIn)),
  ];
  return [
    ...new Set([
      AWAY,
      ...consequences.flatMap((each) => (each.kind === 'condition' ? each.condition : [])),
      ...houseRulesIn(ledger).ledger.conditions.map(({ name }) => name),
      ...creatures.flatMap(({ conditions }) => conditions),
    ]),
  ];
}
