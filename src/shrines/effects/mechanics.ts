/**
 * The vocabulary in which every effect is written, built-in or homebrew. The engine knows these ten
 * mechanics and never an effect's id. In any of their texts, `"$choice"` stands for what was chosen
 * when the shrine was built.
 */

/**
 * Whom a mechanic touches. `animals` are creatures with `animal` among their kinds; `area` is the
 * place itself, and so holds for anyone standing there.
 *
 * @group Shrine effects
 */
export type ShrineReach = 'creators' | 'observers' | 'opponents' | 'everyone' | 'animals' | 'area';

/**
 * The two kinds of harm to a creature. Stun damage is impact damage (S17).
 *
 * @group Shrine effects
 */
export type ShrineHarmType = 'lethal' | 'impact';

/**
 * What a standing modifier acts on. The docs' homebrew page says which take a `value` or an `of`.
 *
 * @group Shrine effects
 */
export type ShrineStat =
  | 'attack-advantage'
  | 'attack-disadvantage'
  | 'damage-advantage'
  | 'casting-advantage'
  | 'casting-disadvantage'
  | 'forced-miscast'
  | 'spell-defense'
  | 'impact-reduction'
  | 'ranged-attacks-miss'
  | 'damage-taken'
  | 'damage-to-shrines'
  | 'damage-immunity'
  | 'condition-immunity'
  | 'rest-healing'
  | 'darkvision'
  | 'light'
  | 'darkness'
  | 'sight-limit'
  | 'no-rising';

/**
 * What follows a failed test.
 *
 * @group Shrine effects
 */
export type ShrineConsequence =
  | {
      readonly kind: 'damage';
      /** The type of the damage. */
      readonly type: ShrineHarmType;
      /** How much, as dice notation. */
      readonly roll: string;
    }
  | {
      readonly kind: 'condition';
      /** The condition that is gained, such as `'feared'`. */
      readonly condition: string;
    };

/**
 * One thing that a spawning effect can bring forth.
 *
 * @group Shrine effects
 */
export interface ShrineSpawnOption {
  /** The sort of creature, such as `'ghoul'`. */
  readonly sort: string;
  /** How many, as dice notation. */
  readonly count: string;
}

/**
 * One thing that an effect does.
 *
 * @group Shrine effects
 */
export type ShrineMechanic =
  | {
      /** Holds for as long as the creature is in the area of the active shrine. */
      readonly kind: 'modifier';
      /** Whom it touches. */
      readonly reach: ShrineReach;
      /** What it acts on. */
      readonly stat: ShrineStat;
      /** By how much, for a stat that takes a figure. */
      readonly value?: number | undefined;
      /** Narrows it to a type of damage, a condition or a type of magic. */
      readonly of?: string | undefined;
    }
  | {
      /** A test on each of the creature's turns. */
      readonly kind: 'test';
      /** Whom it touches. */
      readonly reach: ShrineReach;
      /** The name of the test, such as `'courage'`. */
      readonly test: string;
      /** What follows a failed test. */
      readonly onFailure: ShrineConsequence;
    }
  | {
      /** Points gained on each of the creature's turns. */
      readonly kind: 'gain';
      /** Whom it touches. */
      readonly reach: ShrineReach;
      /** Which points are gained. */
      readonly points: 'health' | 'stun';
      /** How many, as dice notation. */
      readonly roll: string;
    }
  | {
      /** Creatures appear. The first option is the default. */
      readonly kind: 'spawn';
      /** What sets it off. */
      readonly when: 'turn' | 'activation';
      /** What it can bring forth. */
      readonly options: readonly ShrineSpawnOption[];
    }
  | {
      /** A spell that the shrine casts on its turn, and never miscasts. */
      readonly kind: 'strike';
      /** The name of the spell. */
      readonly spell: string;
      /** The bonus to cast it. */
      readonly bonus: number;
    }
  | {
      /** A fact that lasts some days, whatever becomes of the shrine. */
      readonly kind: 'timed';
      /** What sets it off. */
      readonly when: 'activation' | 'entry';
      /** Whom it touches. */
      readonly reach: ShrineReach;
      /** What holds, in a few words. */
      readonly fact: string;
      /** How many days it lasts, as dice notation. */
      readonly days: string;
      /** Gained each morning while it lasts. Only on entry. */
      readonly exhaustion?: number | undefined;
    }
  | {
      /** A test for whoever hits the shrine in melee. */
      readonly kind: 'retaliation';
      /** The name of the test, such as `'courage'`. */
      readonly test: string;
      /** What follows a failed test. */
      readonly onFailure: ShrineConsequence;
    }
  | {
      /** The dead rise after some turns. */
      readonly kind: 'rising';
      /** Whom it touches. */
      readonly reach: ShrineReach;
      /** How many turns a corpse lies still, as dice notation. */
      readonly turns: string;
      /** What a humanoid rises as. */
      readonly humanoidsAs: string;
    }
  | {
      /** Creatures of one kind cannot come in. */
      readonly kind: 'barrier';
      /** The kind of creature that is barred. */
      readonly against: string;
    }
  | {
      /** A fact with no figures, for the GM to play. */
      readonly kind: 'ambience';
      /** Whom it touches. */
      readonly reach: ShrineReach;
      /** What the fact is about, such as `'crops'`. */
      readonly subject: string;
      /** What holds, in a few words. */
      readonly fact: string;
    };

export type MechanicOf<Kind extends ShrineMechanic['kind']> = Extract<
  ShrineMechanic,
  { kind: Kind }
>;

/**
 * The choice that an effect leaves to its builders.
 *
 * @group Shrine effects
 */
export interface ShrineEffectQuestion {
  /** What is to be chosen, in words. */
  readonly about: string;
  /** The only answers allowed. Without them any text will do. */
  readonly options?: readonly string[] | undefined;
  /** The effect cannot be taken again with another answer. */
  readonly once?: boolean | undefined;
}

/**
 * An effect that a shrine can be built with: a row of the catalogue, or homebrew of the same shape.
 *
 * @group Shrine effects
 */
export interface ShrineEffect {
  /** Names the effect in events. Homebrew needs one of its own. */
  readonly id: string;
  /** What players call it. */
  readonly name: string;
  /** What it adds to a shrine's level. */
  readonly level: number;
  /** What it does, in words. */
  readonly description?: string | undefined;
  /** The choice that it leaves to the builders. */
  readonly asks?: ShrineEffectQuestion | undefined;
  /** What it does, as data. */
  readonly mechanics: readonly ShrineMechanic[];
}

export const CHOICE = '$choice';
