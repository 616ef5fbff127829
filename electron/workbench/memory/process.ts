import { serveAside } from '../documents/aside.ts';
import { MemoryService } from './service.ts';

serveAside(new MemoryService());
