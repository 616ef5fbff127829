export { MEMORY_EXTENSIONS, readMemory } from '../../workbench/memory-files/read.ts';
