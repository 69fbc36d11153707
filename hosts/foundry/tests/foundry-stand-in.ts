/** Foundry VTT cannot run here. These globals follow its API documentation for version 14. */
import { setImmediate as tick } from 'node:timers/promises';
import { vi } from 'vitest';
import manifest from '../module.json';

interface Message {
  content?: string;
  flavor?: string;
  formula?: string;
  whisper?: string[];
  blind?: boolean;
}

const ENTITIES: Record<string, string> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': 'quot',
  "'": '#x27',
};

class Semaphore {
  private last: Promise<unknown> = Promise.resolve();
  add<Result>(task: () => Promise<Result>): Promise<Result> {
    return (this.last = this.last.then(task, task));
  }
}

/** As in a document's update: a dot in a key makes a path, and `-=` deletes. */
function stored(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(stored);
  if (!(value instanceof Object)) return value;
  const entries = Object.entries(value).filter(([key]) => !key.startsWith('-='));
  return Object.fromEntries(
    entries.map(([key, part]) => {
      const [head, ...path] = key.split('.');
      return [head, path.reduceRight((inner, step) => ({ [step]: inner }), stored(part))];
    }),
  );
}

/** Sets the globals up. Dice show `faces` in turn, and then 1s. */
export function standInFoundry(worldTime: number) {
  const settings = new Map<string, unknown>([['core.messageMode', 'public']]);
  const hooks = new Map<string, (...args: number[]) => unknown>();
  const chat: Message[] = [];
  const errors: string[] = [];
  const faces: number[] = [];
  const module: { api?: object } = {};

  const ChatMessage = {
    applyMode: (data: Message, mode: unknown): Message => ({
      ...data,
      whisper: mode === 'public' || mode === 'ic' ? [] : ['gm'],
      blind: mode === 'blind',
    }),
    create: async (data: Message) => void chat.push({ whisper: [], blind: false, ...data }),
  };

  class Roll {
    dice: { results: { result: number }[] }[] = [];
    constructor(readonly formula: string) {}
    async evaluate(): Promise<this> {
      await tick();
      this.dice = this.formula.split(' + ').map((term) => {
        const length = Number(/^(\d+)d\d+(k[hl]\d*)?$/.exec(term)?.[1]);
        if (!(length <= 999)) throw new Error(`${term} is no term of at most 999 dice.`);
        return { results: Array.from({ length }, () => ({ result: faces.shift() ?? 1 })) };
      });
      return this;
    }
    toMessage(data: Message, { messageMode = settings.get('core.messageMode') } = {}) {
      return ChatMessage.create(
        ChatMessage.applyMode({ ...data, formula: this.formula }, messageMode),
      );
    }
  }

  const game = {
    user: { isActiveGM: true },
    time: {
      worldTime,
      async advance(delta: number): Promise<void> {
        game.time.worldTime += delta;
        await hooks.get('updateWorldTime')?.(game.time.worldTime, delta);
      },
    },
    modules: { get: (id: string) => (id === manifest.id ? module : undefined) },
    settings: {
      register: (scope: string, key: string, config: { default: unknown }) =>
        settings.set(`${scope}.${key}`, config.default),
      get(scope: string, key: string): unknown {
        if (!settings.has(`${scope}.${key}`)) throw new Error(`${scope}.${key} is not registered.`);
        return settings.get(`${scope}.${key}`);
      },
      async set(scope: string, key: string, value: unknown): Promise<void> {
        await tick();
        settings.set(`${scope}.${key}`, stored(value));
      },
    },
  };

  const escapeHTML = (text: string) => text.replace(/[&<>"']/g, (sign) => `&${ENTITIES[sign]};`);
  const listen = hooks.set.bind(hooks);
  const globals = {
    game,
    Roll,
    ChatMessage,
    Hooks: { on: listen, once: listen },
    foundry: { utils: { Semaphore, escapeHTML } },
    ui: { notifications: { error: (message: string) => errors.push(message) } },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return { game, settings, chat, errors, faces, module, init: () => hooks.get('init')?.() };
}
