import { serveAside } from '../aside.ts';
import { GlossaryService } from './service.ts';

serveAside(new GlossaryService());
