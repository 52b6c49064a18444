type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  listener: Listener;
  once: boolean;
}

const registrations = new Map<string, Registration[]>();
let lastId = 0;

/** A listener that throws is reported, and does not stop the others. */
function run(hook: string, { id, listener, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(listener, undefined, args);
  } catch (error) {
    console.error(`Error in a listener of the "${hook}" hook`, error);
    return undefined;
  }
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    registrations.set(hook, [...(registrations.get(hook) ?? []), { id: ++lastId, listener, once }]);
    return lastId;
  },

  once(hook: string, listener: Listener): number {
    return Hooks.on(hook, listener, { once: true });
  },

  off(hook: string, which: number | Listener): void {
    const kept = registrations.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which);
    registrations.set(hook, kept ?? []);
  },

  /** Stops at the first listener that returns false. Promises are not awaited. */
  call(hook: string, ...args: unknown[]): boolean {
    return (registrations.get(hook) ?? []).every((registration) => run(hook, registration, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of registrations.get(hook) ?? []) run(hook, registration, args);
    return true;
  },
};
