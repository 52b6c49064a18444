import { io, type Socket } from "socket.io-client";
import { parseWithOperators } from "../../shared/operators.ts";
import type { ClientEvents, Outcome, ServerEvents, Source, Welcome, Write } from "../../shared/protocol.ts";
import type { Data } from "../../shared/utils.ts";

const REPLY_TIMEOUT = 120_000;

export interface Listeners {
  written(outcome: Outcome): void;
  presence(userId: string, active: boolean): void;
  activity(userId: string, activity: Data): void;
}

export interface Address {
  /** The table's join page. */
  url: string;
  user: string;
  /** An artificial round trip, in milliseconds. */
  latency?: number;
  /** Called when a lost connection is back. The client has missed writes by then. */
  onReconnect?: () => void;
}

class Connection {
  #socket!: Socket<ServerEvents, ClientEvents>;
  #latency = 0;
  /** What arrives while the world is still loading. */
  #held: (() => void)[] | null = [];

  open({ url, user, latency = 0, onReconnect }: Address, listeners: Listeners): Promise<Welcome> {
    const { origin, pathname } = new URL("socket.io", url.replace(/\/?$/, "/"));
    this.#latency = latency;
    const socket = (this.#socket = io(origin, {
      path: pathname,
      transports: ["websocket"],
      auth: { user },
      forceNew: true,
    }));
    socket.on("written", (json: string) => this.#receive(() => listeners.written(parseWithOperators(json) as Outcome)));
    socket.on("presence", (id: string, active: boolean) => this.#receive(() => listeners.presence(id, active)));
    socket.on("activity", (id: string, activity: Data) => this.#receive(() => listeners.activity(id, activity)));
    socket.io.on("reconnect", () => onReconnect?.());
    return new Promise((resolve, reject) => socket.once("welcome", resolve).once("connect_error", reject));
  }

  close(): void {
    this.#socket.close();
  }

  release(): void {
    const held = this.#held ?? [];
    this.#held = null;
    for (const handle of held) handle();
  }

  /** `accept` runs in its turn among other users' writes. */
  write<T>(request: Omit<Write, "userId">, accept: (outcome: Outcome) => T): Promise<T> {
    const json = JSON.stringify(request);
    return new Promise((resolve, reject) => {
      const answered = (failure: Error | null, reply: string): void => {
        this.release();
        if (failure) reject(failure);
        else resolve(accept(parseWithOperators(reply) as Outcome));
      };
      this.#travel(() =>
        this.#socket
          .timeout(REPLY_TIMEOUT)
          .emit("write", json, (failure, reply) => this.#travel(() => answered(failure, reply))),
      );
    });
  }

  readPack(name: string): Promise<Source[]> {
    return this.#socket.emitWithAck("readPack", name);
  }

  /** A client that leaves meanwhile hears nothing more, as a closed page would. */
  readTemplate(path: string): Promise<string | null> {
    return new Promise((resolve) => this.#socket.emit("readTemplate", path, resolve));
  }

  /** Resolves once this client has applied every write that the server had received when it was called. */
  async caughtUp(): Promise<void> {
    await this.#socket.emitWithAck("catchUp");
    await new Promise<void>((resolve) => this.#receive(resolve));
  }

  shareActivity(activity: Data): void {
    this.#socket.emit("activity", activity);
  }

  #travel(arrive: () => unknown): void {
    if (this.#latency) setTimeout(arrive, this.#latency / 2);
    else arrive();
  }

  #receive(handle: () => void): void {
    this.#travel(() => (this.#held ? this.#held.push(handle) : handle()));
  }
}

export const connection = new Connection();
