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
  | { readonly kind: 'damage'; readonly type: ShrineHarmType; readonly roll: string }
  | { readonly kind: 'condition'; readonly condition: string };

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
      readonly reach: ShrineReach;
      readonly stat: ShrineStat;
      readonly value?: number;
      /** Narrows it to a type of damage, a condition or a type of magic. */
      readonly of?: string;
    }
  | {
      /** A test on each of the creature's turns. */
      readonly kind: 'test';
      readonly reach: ShrineReach;
      readonly test: string;
      readonly onFailure: ShrineConsequence;
    }
  | {
      /** Points gained on each of the creature's turns. */
      readonly kind: 'gain';
      readonly reach: ShrineReach;
      readonly points: 'health' | 'stun';
      readonly roll: string;
    }
  | {
      /** Creatures appear. The first option is the default. */
      readonly kind: 'spawn';
      readonly when: 'turn' | 'activation';
      readonly options: readonly ShrineSpawnOption[];
    }
  | {
      /** A spell that the shrine casts on its turn, and never miscasts. */
      readonly kind: 'strike';
      readonly spell: string;
      readonly bonus: number;
    }
  | {
      /** A fact that lasts some days, whatever becomes of the shrine. */
      readonly kind: 'timed';
      readonly when: 'activation' | 'entry';
      readonly reach: ShrineReach;
      readonly fact: string;
      readonly days: string;
      /** Gained each morning while it lasts. Only on entry. */
      readonly exhaustion?: number;
    }
  | {
      /** A test for whoever hits the shrine in melee. */
      readonly kind: 'retaliation';
      readonly test: string;
      readonly onFailure: ShrineConsequence;
    }
  | {
      /** The dead rise after some turns. */
      readonly kind: 'rising';
      readonly reach: ShrineReach;
      readonly turns: string;
      readonly humanoidsAs: string;
    }
  | {
      /** Creatures of one kind cannot come in. */
      readonly kind: 'barrier';
      readonly against: string;
    }
  | {
      /** A fact with no figures, for the GM to play. */
      readonly kind: 'ambience';
      readonly reach: ShrineReach;
      readonly subject: string;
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
  readonly options?: readonly string[];
  /** The effect cannot be taken again with another answer. */
  readonly once?: boolean;
}

/**
 * An effect that a shrine can be built with: a row of the catalogue, or homebrew of the same shape.
 *
 * @group Shrine effects
 */
export interface ShrineEffect {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly description?: string;
  readonly asks?: ShrineEffectQuestion;
  readonly mechanics: readonly ShrineMechanic[];
}

export const CHOICE = '$choice';
