// The parts of Foundry VTT 14's globals that the module uses.
declare const game: {
  readonly user: { readonly isActiveGM: boolean };
  readonly time: { readonly worldTime: number };
  readonly modules: { get(id: string): { api?: object } };
  readonly settings: {
    register(scope: string, key: string, config: object): void;
    get(scope: string, key: string): string;
    set(scope: string, key: string, value: string): Promise<unknown>;
  };
};

declare const foundry: {
  readonly utils: {
    readonly Semaphore: new (max: number) => {
      add<Result>(task: () => Promise<Result>): Promise<Result>;
    };
    escapeHTML(text: string): string;
  };
};

declare const Hooks: {
  once(hook: 'init', listener: () => void): number;
  on(
    hook: 'updateWorldTime',
    listener: (worldTime: number, delta: number) => unknown,
  ): number;
};

declare const ui: {
  readonly notifications: {
    error(message: string): unknown;
  };
};

declare const ChatMessage: {
  create(data: object): Promise<unknown>;
};

declare class Roll {
  constructor(formula: string);
  readonly dice: readonly {
    readonly results: readonly { readonly result: number }[];
  }[];
  evaluate(): Promise<this>;
  toMessage(
    data: { flavor: string },
    options: { messageMode: string },
  ): Promise<unknown>;
}
