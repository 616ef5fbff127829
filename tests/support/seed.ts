import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.TULKA_SEED ?? 1) });
