/** What the server makes of one request. */
import type { Manifest, Operation, Outcome, World, Write } from "../shared/protocol.ts";
import type { Variants } from "../shared/variants.ts";
import { applyOperation, scopeOf } from "../shared/world.ts";
import { authorize } from "./authorize.ts";
import { type Faults, STAGED_ERROR } from "./faults.ts";
import { sanitizeOperation } from "./sanitize.ts";
import { sideEffects, stamp } from "./side-effects.ts";

export interface WriteContext {
  manifest: Manifest;
  variants: Variants;
  faults: Faults;
}

/**
 * A batch is first tried as a dry run, in which no operation sees another's result, and one failure refuses it all.
 * After that the operations are applied in order up to the first error, and nothing is rolled back.
 */
export function perform(start: World, request: Write, { manifest, variants, faults }: WriteContext): [World, Outcome] {
  const { userId, batch } = request;
  const errors: string[] = [];

  function tryOperation(world: World, operation: Operation, failing: Set<Operation>): [World, Operation] | undefined {
    try {
      if (failing.has(operation)) throw new Error(STAGED_ERROR);
      const scope = scopeOf(world, operation.pack);
      authorize(scope, userId, operation);
      const accepted = stamp(sanitizeOperation(scope, manifest, operation), userId);
      if (variants.repeatedIdReplaces && !accepted.parentUuid) accepted.mayReplace = true;
      return [applyOperation(world, accepted), accepted];
    } catch (error) {
      errors.push((error as Error).message);
      return undefined;
    }
  }

  const dropped = batch ? faults.spoil("dropFromBatch", request) : new Set();
  const requested = request.operations.filter((operation) => !dropped.has(operation));
  if (batch) {
    const refused = faults.spoil("refuseBatch", request);
    const passed = requested.flatMap((operation) => tryOperation(start, operation, refused)?.[1] ?? []);
    if (errors.length) return [start, { userId, operations: passed, sideEffects: [], errors, dryRun: true }];
  }

  const failing = faults.spoil(batch ? "stopBatch" : "refusePlain", request);
  const operations: Operation[] = [];
  let world = start;
  for (const operation of requested) {
    const done = tryOperation(world, operation, failing);
    if (!done) break;
    world = done[0];
    operations.push(done[1]);
  }
  const extra = operations.flatMap((operation) => (operation.pack ? [] : sideEffects(world, operation)));
  return [extra.reduce(applyOperation, world), { userId, operations, sideEffects: extra, errors, dryRun: false }];
}
