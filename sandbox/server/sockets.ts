import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { listAt } from "../shared/actor-delta.ts";
import { parseWithOperators } from "../shared/operators.ts";
import type { ClientEvents, Manifest, Operation, ServerEvents, WriteReply } from "../shared/protocol.ts";
import { isLocalRequest } from "./local-only.ts";
import { indexPacks, type Packs } from "./packs.ts";
import type { WorldStore } from "./world-store.ts";

const LARGEST_REQUEST = 100_000_000;

interface Context {
  prefix: string;
  manifest: Manifest;
  packs: Packs;
  store: WorldStore;
}

type Seat = Socket<ClientEvents, ServerEvents, object, { userId: string }>;
type Sockets = Server<ClientEvents, ServerEvents, object, { userId: string }>;

async function write(socket: Seat, store: WorldStore, json: string, reply: (reply: WriteReply) => void): Promise<void> {
  try {
    const operations = parseWithOperators(json) as Operation[];
    await store.write({ userId: socket.data.userId, operations }, (accepted) => {
      const text = JSON.stringify(accepted);
      socket.broadcast.emit("written", text);
      reply({ write: text });
    });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
}

export function openSockets(server: HttpServer, { prefix, manifest, packs, store }: Context): Sockets {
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
    socket.emit("welcome", { userId, activeUsers: activeUsers(), manifest, world: store.world, indexes });
    socket.broadcast.emit("presence", userId, true);
    socket.on("write", (json, reply) => void write(socket, store, json, reply));
    socket.on("readPack", (name, reply) => reply(packs.get(name) ?? []));
    socket.on("catchUp", (reply) => void store.idle().then(reply));
    socket.on("activity", (activity) => socket.broadcast.emit("activity", userId, activity));
    socket.on("disconnect", () => {
      if (!activeUsers().includes(userId)) io.emit("presence", userId, false);
    });
  });
  return io;
}
