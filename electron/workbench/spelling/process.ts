import { serveAside } from '../aside.ts';
import { SpellingService } from './service.ts';

serveAside(new SpellingService());
