/**
 * Stage 2 of secrets: what players knew when a move was played. It is stored with the entry, so that
 * no later rename, reveal, undo or trim can change a line of their log.
 */
import type { Move } from '../../../campaign/moves/move';
import { walks } from '../../../campaign/players';
import type { Campaign } from '../../../campaign/state/campaign';
import type { RulesEvent } from '../../../campaign/events/events';
import type { Secrecy } from '../../../campaign/state/secrecy';
import type { ShrineWork } from '../../../campaign/state/task';
import type { TableState, SecretCurse, SheetBelief } from '../believed/beliefs';
import { identitiesIn, identityOf, type Identity } from '../../../campaign/identities';
import { figuresIn } from '../believed/sheets';
import { nameOf, toldApart } from '../../../campaign/ledger/names';

/** A creature or a shrine that a move was about. One that had no name and no secret is left out. */
export interface KnownSubject {
  readonly id: string;
  readonly name?: string | undefined;
  /** The name that players knew it by, if that was not its real one. */
  readonly alias?: string | undefined;
  /** The id that players knew it by, if that was not its own. */
  readonly knownAs?: string | undefined;
  readonly secret?: Secrecy | undefined;
  /** True if a secret step set one of its DCs. For a secret shrine, true if it adds to the DC of attacks. */
  readonly dcs?: true | undefined;
  /** For a secret shrine, true if it gives a bonus to some roll. */
  readonly bonuses?: true | undefined;
  /** True if it was a risen corpse, which no player plays. */
  readonly risen?: true | undefined;
  /** If its attacks or aids were set in secret: the names of those that players knew, as JSON text. */
  readonly attacks?: string | undefined;
  /** What secret moves had added to its count of returns. */
  readonly returns?: number | undefined;
}

/** Secret work that a move was about. */
export interface SecretTask {
  readonly shrine: string;
  readonly task: ShrineWork['kind'];
  readonly secret: Secrecy;
}

/** What players knew when a move was played. */
export interface Knowledge {
  readonly mentions: readonly KnownSubject[];
  /** The pool as players believed it to be afterwards, if they were wrong. */
  readonly deedPool?: number | undefined;
  /** How secret the land was. */
  readonly land?: Secrecy | undefined;
  /** The house rules that had been set in secret. */
  readonly rules?: readonly string[] | undefined;
  /** A secret contribution bore on the DC of the ritual. */
  readonly ritual?: true | undefined;
  /** The secret work on the shrines that the move was about. */
  readonly tasks?: readonly SecretTask[] | undefined;
  /** What a secret correction changed about creatures, of which no event tells. */
  readonly corrections?: readonly RulesEvent[] | undefined;
  /** For a waiting roll: who dealt the last blow, whose Curse may be the one that Stirs. */
  readonly attacker?: string | undefined;
  /** The secret Curses of those whom the move was about. */
  readonly curses?: readonly SecretCurse[] | undefined;
}

/** `named` holds every id that the move is about. One that has left the campaign is known as it last was. */
export function knowledgeOf(
  before: TableState,
  { campaign, untold }: TableState,
  move: Move,
  named: ReadonlySet<string>,
): Knowledge {
  const { land, rules } = untold;
  const curses = untold.curses.filter(({ creature }) => named.has(creature));
  const tasks = [...before.campaign.tasks, ...campaign.tasks].filter(({ shrine }) =>
    named.has(shrine),
  );
  const latest = new Map(tasks.map((each) => [`${each.task.kind} ${each.shrine}`, each]));
  const secretTasks = [...latest.values()].flatMap(({ shrine, task, secret }) =>
    secret ? { shrine, task: task.kind, secret } : [],
  );
  const gone = before.untold.gone.map((id): Identity => ({ id, name: null, secret: 'all' }));
  const aliased = untold.aliases.map(({ id }): Identity => ({ id, name: null, secret: null }));
  const identities = [
    ...aliased,
    ...gone,
    ...identitiesIn(before.campaign),
    ...identitiesIn(campaign),
  ].filter(({ id }) => named.has(id));
  return {
    mentions: mentionsOf(new Map(identities.map((each) => [each.id, each])), before.campaign, {
      campaign,
      untold,
    }),
    ...(land && { land: land.secret }),
    ...(rules.length > 0 && { rules }),
    ...(move.kind === 'resurrect' && hasSecretVerdict(before, move.creature) && { ritual: true }),
    ...(curses.length > 0 && { curses }),
    ...(secretTasks.length > 0 && { tasks: secretTasks }),
  };
}

function mentionsOf(
  identities: ReadonlyMap<string, Identity>,
  before: Campaign,
  { campaign, untold }: TableState,
): KnownSubject[] {
  const disguised = new Map(untold.disguises.map((disguise) => [disguise.id, disguise]));
  const aliases = new Map(untold.aliases.map(({ id, knownAs }) => [id, knownAs]));
  // A risen corpse that this move slays counts as risen.
  const walked = new Set(before.creatures.filter(walks).map(({ id }) => id));
  const risen = new Set(
    campaign.creatures
      .filter((each) => walks(each) || (each.risen && walked.has(each.id)))
      .map(({ id }) => id),
  );
  const namesOfAll = labelsOf(before, campaign, disguised);
  return [...identities.values()].flatMap((identity): KnownSubject | [] => {
    const { id, secret } = identity;
    const { dcs, soul } = disguised.get(id) ?? {};
    const believed = figuresIn(disguised.get(id));
    const sheet = (believed.attacks ?? believed.aids) && {
      ...campaign.creatures.find((each) => each.id === id),
      ...believed,
    };
    const attacks = sheet && [...(sheet.attacks ?? []), ...(sheet.aids ?? [])];
    const knownAs = aliases.get(id);
    const { name, alias } = namesOfAll(identity, knownAs ?? id);
    const parts: Omit<KnownSubject, 'id'> = {
      ...(name !== id && { name }),
      ...(alias !== (name === id ? (knownAs ?? id) : name) && { alias }),
      ...(attacks && { attacks: JSON.stringify(attacks.map((attack) => attack.name)) }),
      ...(soul?.returns && { returns: soul.returns }),
      ...(knownAs !== undefined && { knownAs }),
      ...(secret && { secret }),
      ...((secret === 'all' ? modifies(campaign, id, /^(spell-defense|hit-dc)$/) : dcs) && {
        dcs: true,
      }),
      ...(secret === 'all' && modifies(campaign, id, /-bonus$/) && { bonuses: true }),
      ...(risen.has(id) && { risen: true }),
    };
    return Object.keys(parts).length > 0 ? { id, ...parts } : [];
  });
}

/** What the GM and what players call someone. Each tells apart only the namesakes that they know of. */
function labelsOf(
  before: Campaign,
  after: Campaign,
  disguised: ReadonlyMap<string, SheetBelief>,
): (identity: Identity, knownAs: string) => { readonly name: string; readonly alias: string } {
  const isShrine = (id: string): boolean =>
    [before, after].some(({ shrines }) => shrines.some((shrine) => shrine.id === id));
  const realName = (each: Identity): string => nameOf(each, isShrine);
  const knownName = (each: Identity): string => {
    const { name = each.name } = disguised.get(each.id)?.looks ?? {};
    return realName({ ...each, name: name === each.id ? null : name });
  };
  let all: Identity[] | undefined;
  return (identity, knownAs) => {
    const { id } = identity;
    const [name, alias] = [realName(identity), knownName(identity)];
    if (name === id && alias === id) return { name, alias: knownAs };
    all ??= identitiesIn(after);
    const isShared = all.some((each) => each.id !== id && realName(each) === name);
    const seemsShared = all.some(
      (each) => each.id !== id && each.secret !== 'all' && knownName(each) === alias,
    );
    return {
      name: isShared ? toldApart(name, id) : name,
      alias: alias === id ? knownAs : seemsShared ? toldApart(alias, knownAs) : alias,
    };
  };
}

function hasSecretVerdict({ campaign, untold }: TableState, dead: string): boolean {
  const { contributions = [] } = campaign.creatures.find(({ id }) => id === dead) ?? {};
  return contributions.some(
    ({ by, passed }) =>
      passed !== null &&
      (identityOf(campaign, by)?.secret === 'all' ||
        untold.gone.includes(by) ||
        untold.offers.some((offer) => offer.creature === dead && offer.by === by)),
  );
}

/** Whether a shrine has a modifier of one of these stats. */
export function modifies({ shrines }: Campaign, id: string, stats: RegExp): boolean {
  const { effects = [] } = shrines.find((shrine) => shrine.id === id) ?? {};
  return effects.some(({ mechanics }) =>
    mechanics.some((mechanic) => 'stat' in mechanic && stats.test(mechanic.stat)),
  );
}
