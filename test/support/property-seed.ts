import fc from "fast-check";

// Every run tries the same cases. FC_SEED=123 tries others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1975) });
