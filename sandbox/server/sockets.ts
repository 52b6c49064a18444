import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { listAt } from "../shared/changes.ts";
import { parseWithOperators } from "../shared/operators.ts";
import type { ClientEvents, Manifest, Outcome, ServerEvents, Write } from "../shared/protocol.ts";
import type { Variants } from "../shared/variants.ts";
import { isLocalRequest } from "./local-only.ts";
import { documentsIn, indexPacks, type Packs } from "./packs.ts";
import { readTemplate } from "./templates.ts";
import type { WorldStore } from "./world-store.ts";

const LARGEST_REQUEST = 100_000_000;

interface Context {
  prefix: string;
  manifest: Manifest;
  systemDir: string;
  packs: Packs;
  store: WorldStore;
  variants: Variants;
}

type UserSocket = Socket<ClientEvents, ServerEvents, object, { userId: string }>;
type Sockets = Server<ClientEvents, ServerEvents, object, { userId: string }>;

async function write(
  socket: UserSocket,
  store: WorldStore,
  json: string,
  reply: (outcome: string) => void,
): Promise<void> {
  const { userId } = socket.data;
  try {
    await store.write({ ...(parseWithOperators(json) as Write), userId }, (outcome) => {
      const text = JSON.stringify(outcome);
      if (!outcome.dryRun && outcome.operations.length) socket.broadcast.emit("written", text);
      reply(text);
    });
  } catch (error) {
    const errors = [(error as Error).message];
    reply(JSON.stringify({ userId, operations: [], sideEffects: [], errors, dryRun: false } satisfies Outcome));
  }
}

export function openSockets(server: HttpServer, context: Context): Sockets {
  const { prefix, manifest, systemDir, packs, store, variants } = context;
  const io: Sockets = new Server(server, {
    path: `${prefix}/socket.io`,
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: LARGEST_REQUEST,
    allowRequest: (request, answer) => answer(null, isLocalRequest(request)),
  });
  const indexes = indexPacks(packs);
  const activeUsers = (): string[] => [...io.sockets.sockets.values()].map(({ data }) => data.userId);

  io.use((socket, next) => {
    const wanted = String(socket.handshake.auth.user);
    const user = listAt(store.world, "users").find(({ name }) => name === wanted);
    if (user) socket.data.userId = user._id;
    next(user ? undefined : new Error(`This table has no user called "${wanted}".`));
  });

  io.on("connection", (socket) => {
    const { userId } = socket.data;
    socket.emit("welcome", { userId, activeUsers: activeUsers(), manifest, world: store.world, variants, indexes });
    socket.broadcast.emit("presence", userId, true);
    socket.on("write", (json, reply) => void write(socket, store, json, reply));
    socket.on("readPack", (name, reply) => reply(documentsIn(packs.get(name))));
    socket.on("readTemplate", (path, reply) => void readTemplate(systemDir, manifest.id, path).then(reply));
    socket.on("catchUp", (reply) => void store.idle().then(reply));
    socket.on("activity", (activity) => socket.broadcast.emit("activity", userId, activity));
    socket.on("disconnect", () => {
      if (!activeUsers().includes(userId)) io.emit("presence", userId, false);
    });
  });
  return io;
}
