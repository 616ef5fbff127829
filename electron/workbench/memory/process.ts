import { serveAside } from '../aside.ts';
import { MemoryService } from './service.ts';

serveAside(new MemoryService());
