import type { Operation, Write } from "../shared/protocol.ts";

/** The error that a staged fault gives. */
export const STAGED_ERROR = "The server was told to fail this write.";

/**
 * - `refuseBatch`: the operation fails its batch's dry run, so nothing is written.
 * - `stopBatch`: it fails for real, so only the operations before it are written.
 * - `dropFromBatch`: it is left out without a word, as when a module's hook empties it.
 * - `refusePlain`: it is refused when it comes on its own, outside a batch.
 */
export type FaultKind = "refuseBatch" | "stopBatch" | "dropFromBatch" | "refusePlain";

export interface FaultOptions {
  /** Which operations fail. By default that is every plain one, and the last of each batch. */
  when?: (operation: Operation, write: Write) => boolean;
  /** How many requests it spoils. */
  times?: number;
}

const isLast = (operation: Operation, write: Write): boolean => operation === write.operations.at(-1);

/** Failures that a test has staged. */
export class Faults {
  readonly #staged = new Set<Required<FaultOptions> & { kind: FaultKind }>();

  /** Returns a function that lifts the fault. */
  stage(kind: FaultKind, { when = isLast, times = Infinity }: FaultOptions = {}): () => void {
    const fault = { kind, when, times };
    this.#staged.add(fault);
    return () => void this.#staged.delete(fault);
  }

  /** The operations of this request that meet a fault of this kind. */
  spoil(kind: FaultKind, write: Write): Set<Operation> {
    const spoilt: Operation[] = [];
    for (const fault of this.#staged) {
      if (fault.kind !== kind || fault.times <= 0) continue;
      const matching = write.operations.filter((operation) => fault.when(operation, write));
      if (matching.length) fault.times--;
      spoilt.push(...matching);
    }
    return new Set(spoilt);
  }
}
