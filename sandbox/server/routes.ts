import express, { type Express } from "express";
import { listAt } from "../shared/changes.ts";
import type { Manifest } from "../shared/protocol.ts";
import { isLocalRequest } from "./local-only.ts";
import { gamePage, joinPage, placeholderIcon } from "./pages.ts";
import type { WorldStore } from "./world-store.ts";

interface Context {
  prefix: string;
  manifest: Manifest;
  systemDir: string;
  clientDir: string;
  store: WorldStore;
}

export function createRoutes({ prefix, manifest, systemDir, clientDir, store }: Context): Express {
  const userNames = (): string[] => listAt(store.world, "users").map(({ name }) => String(name));
  const table = express.Router({ strict: true });
  table.get("/", (_request, response) => response.send(joinPage(manifest.title, prefix, userNames())));
  table.get("/game", ({ query }, response) => {
    if (userNames().some((name) => name === query.user)) response.send(gamePage(manifest.title));
    else response.redirect(`${prefix}/`);
  });
  table.get("/icons/svg/:name.svg", ({ params }, response) => response.type("svg").send(placeholderIcon(params.name)));
  table.use(`/systems/${manifest.id}`, express.static(systemDir));
  table.use(express.static(clientDir));

  return express()
    .use((request, response, next) => {
      if (isLocalRequest(request)) next();
      else response.status(403).send("The practice table answers only its own pages, on this machine.");
    })
    .use(prefix || "/", table);
}
