import type { Json } from '../../core/json';
import type { SomeOf } from '../../core/reader';
import type { TimeSpan } from '../../core/time';
import type { CurseCompulsion } from '../../curses/actions/compel-curse';
import type { AdventurerDraft } from '../../curses/actions/create-adventurer';
import type { StrengthDraw } from '../../curses/actions/draw-strength';
import type { CurseExposure } from '../../curses/actions/stir-curse';
import type { AdventurerUpdate } from '../../curses/actions/update-adventurer';
import type { Adventurer } from '../../curses/state/adventurer';
import type { Curse, Guide, GuideEffect } from '../../curses/state/guide';
import type { Check, OpenCheck } from '../../dice/check';
import type { DiceFormula } from '../../dice/formula';
import type { MagicOrigin, SpellCasting } from '../../magic/casting/casting';
import type { MagicRegion } from '../../magic/casting/regions';
import type { ResurrectionRitual } from '../../magic/resurrection/ritual';
import type { Soul } from '../../magic/resurrection/soul';
import type { SoulUpdate } from '../../magic/resurrection/update-soul';
import type { ShrineUpdate } from '../../shrines/actions/update-shrine';
import type { ShrineDamageType } from '../../shrines/state/events';
import type { ShrineHouseRules } from '../../shrines/state/house-rules';
import type { Shrine, ShrineRole } from '../../shrines/state/shrine';
import type { CampaignHouseRuleChanges } from '../state/house-rules';
import type { Secrecy } from '../state/secrecy';
import type { ShrineFigures } from '../state/shrine-sheet';
import type { ShrineWork, ShrineWorkFields } from '../state/task';
import type { UsualCheck } from '../state/usual-check';
import type { GivenFigures } from '../state/figures';
import type { ShrineHarmType } from '../../vocabulary/consequence';

/**
 * What `add-creature` and `update-creature` both take.
 *
 * @group Fights
 */
export interface CreatureFigures extends GivenFigures {
  /** What sentences call it. Default its id. */
  readonly name?: string | undefined;
  /** All that it is, such as `humanoid`, `animal` or `undead`. */
  readonly kinds?: readonly string[] | undefined;
  /** Its health now. If it is never given, the host keeps it. */
  readonly health?: number | undefined;
  /** The most health it can have. Default its first `health`. */
  readonly maxHealth?: number | undefined;
  /** Its stun points now. If they are never given, the host keeps them. */
  readonly stun?: number | undefined;
  /** The most stun points it can have. Default its first `stun`. */
  readonly maxStun?: number | undefined;

  /** Any word, such as `party`. With none, it fights nobody and is picked by nobody. */
  readonly side?: string | undefined;

  /** Whether it waits out of the fight, as in another room. */
  readonly away?: boolean | undefined;
  /** What players are not told of it, until `reveal`. */
  readonly secret?: Secrecy | undefined;
  /** Anything of your own to store with it. */
  readonly meta?: Json | undefined;
}

/**
 * The fields of each kind of {@link Move}. A move names things by id: `creature` is whom it happens
 * to, and `by` is who does it. Later releases may add kinds, and optional fields.
 *
 * @group Campaign
 */
export interface MoveFields extends ShrineWorkFields {
  /** A creature joins the ledger. */
  'add-creature': {
    /** A new id for it. */
    readonly creature: string;
    /** Adds so many alike. Their ids and names are numbered, as `rat 1` and `rat 2`, past any id that is taken. */
    readonly count?: number | undefined;
  } & CreatureFigures;

  /** The GM corrects a creature. What is left out stays as it is. */
  'update-creature': CreatureFigures & {
    /** The id of the creature. */
    readonly creature: string;
    /** `alive` takes back a death or a fall with no ritual, and wakes one who has just returned. */
    readonly status?: 'alive' | undefined;
    /** Its levels of exhaustion. */
    readonly exhaustion?: number | undefined;
    /** All of its conditions. A new one lasts until the GM takes it off. */
    readonly conditions?: readonly string[] | undefined;
    /** The fields to take off its sheet. */
    readonly clear?:
      readonly ('name' | 'side' | 'hitDC' | 'initiative' | 'zeroHealth')[] | undefined;
  };

  /** The GM takes a creature out of the ledger. */
  'remove-creature': {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** A creature takes damage, from an attack or from anything else. */
  harm: {
    /** The id of the creature that is harmed. */
    readonly creature: string;
    /** The id of the attacker. */
    readonly by?: string | undefined;
    /** Whether it is struck in melee. Default `false`. */
    readonly melee?: boolean | undefined;
    /** The roll to hit, by default against the target's `hitDC`. Without it the attacker's usual `to-hit` check serves, and without that it hits. */
    readonly toHit?: OpenCheck | undefined;
    /** A number, or dice such as `2d8+4`. */
    readonly damage: number | string | DiceFormula;
    /** `lethal` comes off health, and `impact` or `stun` off stun points first. */
    readonly type: ShrineHarmType | 'stun';
    /** Free words, such as `fire`, which a modifier's `of` can match. */
    readonly tags?: readonly string[] | undefined;
    /** Whether it is a spell, which is no shot and meets spell defense. */
    readonly spell?: boolean | undefined;
    /** What a hit Stirs in an adventurer. One that the campaign knows may be named by its id. */
    readonly curse?: Curse | string | undefined;
  };

  /** A creature regains points. */
  heal: {
    /** The id of the creature. */
    readonly creature: string;
    /** A number, or dice such as `1d8+2`. */
    readonly amount: number | string | DiceFormula;
    /** Which pool. Default `health`. */
    readonly points?: 'health' | 'stun' | undefined;
  };

  /** A creature has a night's rest, which brings back its spent uses. Shrines may make it heal more, and a cursed land Stirs. It does not move the clock. */
  rest: {
    /** The id of the creature. */
    readonly creature: string;
    /** The health that a night restores in your game: a number or dice. */
    readonly health?: number | string | DiceFormula | undefined;
    /** The stun points that it restores: a number or dice. */
    readonly stun?: number | string | DiceFormula | undefined;
    /** The levels of exhaustion that it takes off. Default 0. */
    readonly exhaustion?: number | undefined;
  };

  /** The GM declares a creature dead. */
  die: {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** Work on a shrine begins, and happens when the clock gets there. */
  'begin-task': {
    /** A `build-shrine`, `activate-shrine` or `destroy-shrine`. */
    readonly task: ShrineWork;
    /** The id of who works at it, or several. It is broken off if any of them falls, flees or attacks. */
    readonly by?: string | readonly string[] | undefined;
    /** How long it takes. It is needed where the table gives only a unit, and is at least one of that. */
    readonly takes?: TimeSpan | undefined;
  };

  /** A task ends early, and nothing comes of it. Name its shrine, or someone who works at it. */
  'abandon-task': {
    /** The id of its shrine. */
    readonly shrine?: string | undefined;
    /** The id of someone who works at it. */
    readonly by?: string | undefined;
    /** Its kind, where a shrine has several. */
    readonly task?: ShrineWork['kind'] | undefined;
  };

  /** The GM ends an activation. */
  'deactivate-shrine': {
    /** The id of the shrine. */
    readonly shrine: string;
  };

  /** A hit on an active shrine, and its answer to a melee attacker. */
  'strike-shrine': {
    /** The id of the shrine. */
    readonly shrine: string;
    /** The id of the attacker. */
    readonly by?: string | undefined;
    /** Whether it is struck in melee. Default `false`. */
    readonly melee?: boolean | undefined;
    /** The roll to hit, by default against the target's `hitDC`. Without it the attacker's usual `to-hit` check serves, and without that it hits. */
    readonly toHit?: OpenCheck | undefined;
    /** A number, or dice such as `2d8+4`. */
    readonly damage: number | string | DiceFormula;
    /** A spell or prayer counts as that, whatever harm it does. */
    readonly type: ShrineDamageType | 'stun';
    /** Free words, such as `holy`, which a modifier's `of` or the shrine's `opposedBy` can match. */
    readonly tags?: readonly string[] | undefined;
    /** The GM rules that the spell or prayer is of an opposing school. */
    readonly opposing?: boolean | undefined;
    /** Checks for this move's tests, which come before the creature's usual ones. */
    readonly checks?: readonly UsualCheck[] | undefined;
  };

  /** The GM reassigns what someone is to a shrine. */
  'set-role': {
    /** The id of the shrine. */
    readonly shrine: string;
    /** The id of the creature, in the ledger or not. */
    readonly creature: string;
    /** Its new role. */
    readonly role: ShrineRole;
  };

  /** The GM corrects a shrine. What is left out stays as it is. */
  'update-shrine': Omit<ShrineUpdate, 'houseRules'> &
    ShrineFigures & {
      /** The fields to take off its sheet. */
      readonly clear?:
        | readonly ('name' | 'side' | 'dc' | 'hitDC' | 'bolt' | 'brings' | 'spawns' | 'curse')[]
        | undefined;
      /** The id of the shrine. */
      readonly shrine: string;
      /** The ids of the shrines in whose areas it stands. */
      readonly within?: readonly string[] | undefined;
      /** Its own house rules. The calendar is the campaign's. */
      readonly houseRules?:
        SomeOf<Pick<ShrineHouseRules, 'halfDamage' | 'feastHarmsShrines'>> | undefined;
    };

  /** The GM takes a shrine out of the campaign, with all that it left running. */
  'remove-shrine': {
    /** The id of the shrine. */
    readonly shrine: string;
  };

  /** A creature steps into a shrine's area, active or not, unless a barrier turns it back. */
  enter: {
    /** The id of the creature. */
    readonly creature: string;
    /** The id of the shrine. */
    readonly shrine: string;
    /** It makes for the shrine's building, and not only its area. */
    readonly intoBuilding?: boolean | undefined;
  };

  /** A creature steps out of a shrine's area. */
  leave: {
    /** The id of the creature. */
    readonly creature: string;
    /** The id of the shrine. */
    readonly shrine: string;
  };

  /** A creature's turn begins: it makes each test that is due, and gains what shrines give. */
  'take-turn': {
    /** The id of the creature. */
    readonly creature: string;
    /** Checks for this move's tests, which come before the creature's usual ones. */
    readonly checks?: readonly UsualCheck[] | undefined;
  };

  /** A creature begins its turn, if it has had none this round, and makes an attack from its sheet. */
  attack: {
    /** The id of the attacker. */
    readonly by: string;
    /** The id of a creature or a shrine, of any side. For an attack with several `targets`, a list of them. */
    readonly target: string | readonly string[];
    /** The name of the attack. Default its first. */
    readonly with?: string | undefined;
  };
  /** A creature begins its turn, if it has had none this round, and gives an aid from its sheet. */
  aid: {
    /** The id of the giver. */
    readonly by: string;
    /** The id of the creature that gets it, which may be the giver. */
    readonly target: string;
    /** The name of the aid. Default its first. */
    readonly with?: string | undefined;
  };

  /** A creature leaves every area, and is away. */
  flee: {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** A creature begins its turn, if it has had none this round, and follows its tactics. */
  act: {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** Those in the fight enter the areas where it takes place, and roll initiative. */
  'begin-fight': {
    /** The ids of the shrines in whose areas it takes place. Default each empty one that would act on a fight. */
    readonly at?: readonly string[] | undefined;
  };
  /** Everyone who has had no turn acts by their tactics, in order, and the round ends. It begins a fight if none is under way. */
  'play-round': MoveFields['end-round'] & {
    /** The ids of creatures that are played by hand. The round stops before the first of them who is due. */
    readonly until?: readonly string[] | undefined;
  };
  /** The fight ends. Turns are fresh, those who fled come back, and what was counted in turns ends. */
  'end-fight': {
    /** The sides to clear from the field: their dead are removed, and their living and their shrines are away. */
    readonly clear?: readonly string[] | undefined;
  };

  /** One shrine spawns and strikes, and no time passes. The end of this round then passes over it. */
  'take-shrine-turn': {
    /** The id of the shrine. */
    readonly shrine: string;
    /** The id of the creature that its bolt strikes at. With a `bolt`, default the weakest foe there. */
    readonly target?: string | undefined;
    /** Which option it spawns, such as `swarming creature`. Default its first. */
    readonly spawn?: string | undefined;
    /** The bolt's damage. Without it or a `bolt`, the strike is only reported, for the GM to resolve. */
    readonly damage?: number | string | DiceFormula | undefined;
    /** The type of that damage. Default `lethal`. */
    readonly type?: ShrineHarmType | 'stun' | undefined;
    /** What d20 plus the shrine's bonus must reach. Default the target's `hitDC`, and with none it hits. */
    readonly dc?: number | undefined;
  };

  /** Each active shrine acts, and a turn passes. */
  'end-round': {
    /** The GM's picks for those shrines that spawn or strike. */
    readonly shrines?: readonly MoveFields['take-shrine-turn'][] | undefined;
  };

  /** The clock moves on: activations and timers run out, mornings exhaust, and corpses rise. Any fight ends. */
  'pass-time': {
    /** How much time passes. */
    readonly span: TimeSpan;
  };

  /** A creature comes under the curse rules. */
  'make-adventurer': Omit<AdventurerDraft, 'id'> & {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** The GM sets an adventurer's Burden or Mastery. */
  'update-adventurer': AdventurerUpdate & {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** A Curse Stirs, and the adventurer makes a Burden Test. Failing Spreads it, or catches a new one. */
  'stir-curse': CurseExposure & {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** The player picks the slot for a Spread that waits. */
  'place-curse': {
    /** The id of the creature. */
    readonly creature: string;
    /** The slot, counting from 0. */
    readonly slot: number;
    /** What the Guide's effect becomes. Without it, it is kept. */
    readonly alterTo?: GuideEffect | undefined;
  };

  /** A borne Curse is Compelled: it Stirs, and may gain a dot and the pool a Deed. */
  'compel-curse': Omit<CurseCompulsion, 'deedPool'> & {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** An adventurer marks a dot in a slot, and the pool gains a Deed. */
  'gain-strength': {
    /** The id of the creature. */
    readonly creature: string;
    /** The slot, counting from 0. */
    readonly slot: number;
  };

  /** An adventurer spends dots from a slot. Each Curse on it Stirs, and a Bond heals. */
  'draw-strength': StrengthDraw & {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** An uncursed slot gets another Guide. */
  'change-guide': {
    /** The id of the creature. */
    readonly creature: string;
    /** The slot, counting from 0. */
    readonly slot: number;
    /** The new Guide, or `null` to empty the slot. */
    readonly guide: Guide | null;
  };

  /** A Rite against a Curse, which clears one of its slots if it succeeds. */
  'perform-rite': {
    /** The id of the creature. */
    readonly creature: string;
    /** A Curse that the adventurer bears, by its id. */
    readonly curse: Curse | string;
    /** Whether the challenge was won. */
    readonly succeeded: boolean;
    /** The slot to clear. Default the one marked last. */
    readonly slot?: number | undefined;
  };

  /** An act such as atonement breaks a Curse outright. */
  'perform-deed': {
    /** The id of the creature. */
    readonly creature: string;
    /** A Curse that the adventurer bears, by its id. */
    readonly curse: Curse | string;
  };

  /** A ritual makes a Curse appear as a being that can be fought. */
  'manifest-curse': {
    /** The id of the creature. */
    readonly creature: string;
    /** A Curse that the adventurer bears, by its id. */
    readonly curse: Curse | string;
  };

  /** The fight with a manifest Curse ends. Driving it off breaks it. */
  'end-manifestation': {
    /** The id of the creature. */
    readonly creature: string;
    /** A Curse that the adventurer bears, by its id. */
    readonly curse: Curse | string;
    /** Whether it was driven off before the ritual lapsed. */
    readonly drivenOff: boolean;
  };

  /** Deeds are spent from the pool. */
  'spend-deeds': {
    /** The id of the creature that spends them. */
    readonly by?: string | undefined;
    /** How many. */
    readonly deeds: number;
  };

  /** The GM sets the pool of Deeds, as at the start of an evening. */
  'reset-deeds': {
    /** What the pool then holds. Default 0. */
    readonly deeds?: number | undefined;
  };

  /** A creature casts a spell by touch, and pays the blood deed from its health. */
  'cast-spell': SpellCasting & {
    /** The id of the caster. */
    readonly by: string;
    /** Where the caster's magic came from. */
    readonly origin?: MagicOrigin | undefined;
    /** Whether it is a prayer, which effects on spells spare. */
    readonly prayer?: boolean | undefined;
    /** Its types of magic, for effects that favour one. */
    readonly magicTypes?: readonly string[] | undefined;
  };

  /** Someone says how they would help to call a dead character back. It replaces their open offer. */
  'offer-contribution': {
    /** The id of the dead character. */
    readonly creature: string;
    /** The id of the helper, in the ledger or not. */
    readonly by: string;
    /** What they do. */
    readonly description: string;
    /** The skill that they would use. */
    readonly skill?: string | undefined;
  };

  /** The GM turns down an offer that has not been judged, which frees its place. */
  'decline-contribution': {
    /** The id of the dead character. */
    readonly creature: string;
    /** The id of the helper. */
    readonly by: string;
  };

  /** The GM sets the check for an offer, and it is made at once. */
  'judge-contribution': {
    /** The id of the dead character. */
    readonly creature: string;
    /** The id of the helper. */
    readonly by: string;
    /** The dice and the DC, a total, or a verdict. */
    readonly check: Check;
  };

  /** A ritual calls a dead character back, and uses up the contributions judged. Its performer and helpers need not be in the ledger. */
  resurrect: ResurrectionRitual & {
    /** The id of the dead character. */
    readonly creature: string;
  };

  /** A stirring corpse is kept from rising. */
  'lay-to-rest': {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** The GM corrects a soul's record, or gives `previousResurrections` to a character who has none. */
  'update-soul': SoulUpdate & {
    /** The id of the creature. */
    readonly creature: string;
  };

  /** The GM tells the table of a secret creature, shrine or Curse. Name one of the three. */
  reveal: {
    /** The id of the creature. */
    readonly creature?: string | undefined;
    /** The id of the shrine. */
    readonly shrine?: string | undefined;
    /** The id of the Curse. */
    readonly curse?: string | undefined;
    /** With `figures`, players learn of it, and its figures stay secret. */
    readonly keep?: 'figures' | undefined;
    /** Reveals in the same way all that the shrine has spawned or summoned. */
    readonly withSpawn?: boolean | undefined;
  };

  /** The GM says where the party is. It replaces the land whole. */
  'set-land': {
    /** What the land is called. */
    readonly name?: string | undefined;
    /** What a night's rest there Stirs. One that the campaign knows may be named by its id. */
    readonly curse?: Curse | string | undefined;
    /** Its law on magic, for a casting that names no region. */
    readonly region?: MagicRegion | undefined;
  };

  /** A stored shrine joins the campaign, and takes on its calendar. */
  'import-shrine': {
    /** The shrine, as it was stored. */
    readonly state: Shrine;
    /** The ids of the shrines in whose areas it stands. */
    readonly within?: readonly string[] | undefined;
  };

  /** A stored adventurer joins the creature with its id, which is added if need be. */
  'import-adventurer': {
    /** The adventurer, as it was stored. */
    readonly state: Adventurer;
  };

  /** A stored soul joins the creature with its id, which is added if need be, and is dead if the soul is. */
  'import-soul': {
    /** The soul, as it was stored. */
    readonly state: Soul;
  };

  /** The GM changes house rules, for the campaign and for all that is in it. */
  'set-house-rules': CampaignHouseRuleChanges;
}

/**
 * Anything that can happen in a campaign, as plain JSON. `Move<'harm'>` is a move of one kind.
 *
 * @group Campaign
 */
export type Move<Kind extends keyof MoveFields = keyof MoveFields> = {
  [Own in Kind]: { readonly kind: Own } & MoveFields[Own];
}[Kind];

export type MoveKind = keyof MoveFields;
