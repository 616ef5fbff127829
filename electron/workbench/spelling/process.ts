import { serveAside } from '../documents/aside.ts';
import { SpellingService } from './service.ts';

serveAside(new SpellingService());
