import { constants, setPriority } from 'node:os';

// Before anything starts a thread, since on Linux each inherits its priority and keeps it.
setPriority(constants.priority.PRIORITY_LOW);
await import('../process.ts');
