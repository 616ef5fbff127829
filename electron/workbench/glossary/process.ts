import { serveAside } from '../documents/aside.ts';
import { GlossaryService } from './service.ts';

serveAside(new GlossaryService());
