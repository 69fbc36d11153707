/** German. It is model-written, and no native speaker has reviewed it. */
import type { WholeLanguage } from '../language';
import { sageAnnahme } from './assumptions';
import { KAMPAGNEN_SAETZE } from './campaign';
import { FLUCH_SAETZE } from './curses';
import { MAGIE_SAETZE } from './magic';
import { GRUENDE_DER_ABLEHNUNG } from './refusals';
import { SICHT_SAETZE } from './seen';
import { SCHREIN_SAETZE } from './shrines';
import { sageStrategie } from './strategies';
import { sageTaktik, sageTatsache } from './tactics';
import { begriff, benannt, effektName } from './terms';
import { liste, schreinzeit, wuerfel } from './words';

export const GERMAN: WholeLanguage = {
  events: {
    ...SCHREIN_SAETZE,
    ...FLUCH_SAETZE,
    ...MAGIE_SAETZE,
    ...KAMPAGNEN_SAETZE,
    ...SICHT_SAETZE,
  },
  refusals: GRUENDE_DER_ABLEHNUNG,
  tactic: sageTaktik,
  fact: sageTatsache,
  strategy: sageStrategie,
  assumption: sageAnnahme,
  name: (name) => name.replace(/^(minor|swarming) creature(?= #?\d)/, (sort) => begriff(sort)),

  warnings: {
    'duration-wasted': () =>
      'Jeder Effekt wirkt nur einmal bei der Aktivierung, also bringen die Stufen für die Dauer nichts.',
    'ritual-outlasts-effect': ({ ritual, duration }) =>
      `Jede Aktivierung dauert ${schreinzeit(ritual)} und hält nur ${schreinzeit(duration)} an.`,
    'effects-conflict': ({ effects }) => `${liste(effects.map(effektName))} wirken gegeneinander.`,
  },

  // Each follows "für".
  purposes: {
    'burden-test': ({ curseName }) => `die Bürdeprobe gegen ${benannt(curseName)}`,
    contribution: ({ skill }) => `einen Beitrag zum Ritual${skill ? ` mit ${skill}` : ''}`,
    resurrection: () => 'die Wiederbelebung',
    'shrine-test': (facts) => `die Probe auf ${begriff(facts.test)} gegen ${effektName(facts)}`,
    'shrine-damage': (facts) => `den Schaden durch ${effektName(facts)}`,
    'shrine-gain': (facts) =>
      `die ${facts.type === 'health' ? 'Lebenspunkte' : 'Betäubungspunkte'} durch ${effektName(facts)}`,
    'shrine-spawn': (facts) => `die Zahl der Kreaturen durch ${effektName(facts)}`,
    'shrine-days': ({ fact }) => `die Tage der Wirkung „${begriff(fact)}“`,
    'shrine-rising': () => 'die Runden bis zur Erweckung',
    initiative: () => 'die Initiative',
    recharge: () => 'das Aufladen',
    target: () => 'die Wahl des Ziels',
    'to-hit': ({ target = '' }, name) => `den Angriff auf ${name(target)}`,
    damage: ({ target = '' }, name) => `den Schaden an ${name(target)}`,
    healing: ({ type }) =>
      `die Heilung von ${type === 'health' ? 'Lebenspunkten' : 'Betäubungspunkten'}`,
  },

  request(
    {
      count,
      sides,
      who,
      dc,
      under,
      bonus,
      keep,
      kept = 1,
      multiplier,
      facts: { attempt, attempts, formula } = {},
    },
    reason,
    name,
  ) {
    const side = keep === 'highest' ? 'höchste' : 'niedrigste';
    const terms = [
      attempt && `Wurf ${attempt} von ${attempts}`,
      formula && `Teil von ${wuerfel(formula)}`,
      keep && (kept > 1 ? `die ${side}n ${kept} zählen` : `der ${side} zählt`),
      multiplier && `mal ${multiplier}`,
      bonus && `Bonus ${bonus > 0 ? '+' : ''}${bonus}`,
      dc !== undefined && `Zielwert ${under ? 'höchstens ' : ''}${dc}`,
    ].filter(Boolean);
    const opening = who === undefined ? 'Würfle' : `${name(who)}: Würfle`;
    return `${opening} ${count}W${sides}${reason === null ? '' : ` für ${reason}`}${terms.length > 0 ? ` (${terms.join(', ')})` : ''}.`;
  },
};
