import type { CreatureFact, TacticFact } from '../../campaign/state/fact';
import type { Tactic } from '../../campaign/state/tactic';
import type { Namer } from '../../core/messages/words';
import { begriff, punkte } from './terms';
import { anzahl, liste } from './words';

/** The verb stands second in a main clause, and last after "wenn". */
type Aussage = readonly [subject: string, verb: string, rest: string];

const SCHREINE = { active: 'aktiv', inactive: 'inaktiv', destroyed: 'zerstört' };

const LAGEN = {
  alive: 'am Leben',
  down: 'am Boden',
  dead: 'tot',
  lost: 'einem Fluch verfallen',
  risen: 'wiederauferstanden',
};

const SEELEN = { alive: 'im Körper', dead: 'bei den Toten', gone: 'für immer fort' };

const ZIELE = {
  weakest: 'den schwächsten Gegner',
  strongest: 'den stärksten Gegner',
  random: 'einen zufälligen Gegner',
  shrine: 'den Schrein',
};

function ueberKreatur(who: string, fact: CreatureFact): Aussage {
  if ('is' in fact) return [who, 'ist', LAGEN[fact.is]];
  if ('soulIs' in fact) return [who, 'ist', `mit der Seele ${SEELEN[fact.soulIs]}`];
  if ('healthAtMost' in fact)
    return [who, 'hat', `höchstens ${punkte(fact.healthAtMost, 'health')}`];
  if ('stunAtMost' in fact) return [who, 'hat', `höchstens ${punkte(fact.stunAtMost, 'stun')}`];
  if ('exhaustionAtLeast' in fact)
    return [who, 'hat', `mindestens ${anzahl(fact.exhaustionAtLeast, 'Stufe', 'n')} Erschöpfung`];
  if ('condition' in fact) return [who, 'ist', begriff(fact.condition)];
  if ('resurrectionsAtLeast' in fact)
    return [who, 'ist', `mindestens ${fact.resurrectionsAtLeast}-mal zurückgekehrt`];
  const { curse, slotsAtLeast = 1 } = fact;
  const slots = slotsAtLeast > 1 ? ` auf mindestens ${slotsAtLeast} Plätzen` : '';
  return [who, 'trägt', `den Fluch „${curse}“${slots}`];
}

function ueberSeite(bound: string, count: number, side: string, state: string): Aussage {
  const who = bound === 'höchstens' && count === 0 ? 'niemand' : `${bound} ${count}`;
  return [
    `${who} auf der Seite „${side}“`,
    count === 1 || who === 'niemand' ? 'ist' : 'sind',
    state,
  ];
}

function aussage(fact: TacticFact, name: Namer): Aussage {
  if ('shrine' in fact) return [name(fact.shrine), 'ist', SCHREINE[fact.is]];
  if ('roundAtMost' in fact) return ['es', 'ist', `höchstens Runde ${fact.roundAtMost}`];
  if ('aliveAtMost' in fact)
    return ueberSeite('höchstens', fact.aliveAtMost, fact.side, 'am Leben');
  if ('aliveAtLeast' in fact)
    return ueberSeite('mindestens', fact.aliveAtLeast, fact.side, 'am Leben');
  if ('fightingAtMost' in fact)
    return ueberSeite('höchstens', fact.fightingAtMost, fact.side, 'noch im Kampf');
  return ueberKreatur(fact.creature === undefined ? 'die Kreatur' : name(fact.creature), fact);
}

export function sageTatsache(fact: TacticFact, name: Namer): string {
  return aussage(fact, name).join(' ');
}

function tat(tactic: Tactic, name: Namer): string {
  switch (tactic.kind) {
    case 'attack': {
      const { target, with: attack } = tactic;
      const aim = typeof target === 'object' ? name(target.id) : ZIELE[target];
      return `Greift ${aim}${attack === undefined ? '' : ` mit „${attack}“`} an`;
    }
    case 'aid': {
      const { target, with: aid } = tactic;
      const aim =
        typeof target === 'object'
          ? name(target.id)
          : { wounded: 'dem am schwersten Verletzten der eigenen Seite', self: 'sich selbst' }[
              target
            ];
      return `Hilft ${aim}${aid === undefined ? '' : ` mit „${aid}“`}`;
    }
    case 'draw':
      return `Schöpft ${anzahl(tactic.dots, 'Punkt', 'e')} aus Platz ${tactic.from + 1}`;
    case 'flee':
      return 'Flieht';
    case 'wait':
      return 'Wartet';
  }
}

export function sageTaktik(tactic: Tactic, name: Namer): string {
  const clauses = (tactic.if ?? []).map((fact) => {
    const [subject, verb, rest] = aussage(fact, name);
    return `${subject} ${rest} ${verb}`;
  });
  return `${tat(tactic, name)}${clauses.length > 0 ? `, wenn ${liste(clauses)}` : ''}.`;
}
