import type { SeenEvent } from '../../campaign/events/seen-events';
import type { Sentences } from '../language';
import { begriff, quelle, SCHADEN } from './terms';
import { anzahl } from './words';

const WANDEL = {
  'worked-on': 'ist in Arbeit',
  built: 'wird errichtet',
  activated: 'ist aktiv',
  expired: 'erlischt',
};

export const SICHT_SAETZE: Sentences<SeenEvent> = {
  'harm-seen': ({ target, by, type }, name) =>
    `${name(target)} erleidet ${SCHADEN[type]}${by === null ? '' : ` durch ${name(by)}`}.`,
  'healing-seen': ({ creature, points }, name) =>
    `${name(creature)} erhält ${points === 'health' ? 'Lebenspunkte' : 'Betäubungspunkte'} zurück.`,
  'condition-seen': ({ creature, condition }, name) =>
    `${name(creature)} erhält den Zustand „${begriff(condition)}“.`,
  'exhaustion-seen': ({ creature, change }, name) =>
    `${name(creature)} ${change < 0 ? 'verliert' : 'erhält'} ${anzahl(Math.abs(change), 'Stufe', 'n')} Erschöpfung.`,
  'rising-seen': ({ creature }, name) => `Der Leichnam von ${name(creature)} erhebt sich.`,
  'spread-seen': ({ adventurer }, name) => `Ein Fluch breitet sich in ${name(adventurer)} aus.`,
  'rolling-seen': ({ by }, name) => `${by === null ? 'Die Spielleitung' : name(by)} würfelt.`,
  'spell-seen': ({ caster, spell, target }, name) =>
    `${name(caster)} wirkt „${begriff(spell)}“${target === null ? '' : ` auf ${name(target)}`}.`,
  'shrine-seen': ({ shrine, change }, name) => `Der Schrein ${name(shrine)} ${WANDEL[change]}.`,
  'timer-seen': (event, name) =>
    `${quelle(event, name)} bringt ${event.creature === null ? '' : `${name(event.creature)} `}${event.began ? '' : 'nicht länger '}„${begriff(event.fact)}“.`,
  'stirring-seen': (event, name) =>
    `${quelle(event, name)} rührt an den Leichnam von ${name(event.creature)}.`,
};
