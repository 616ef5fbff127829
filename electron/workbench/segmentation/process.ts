import { serveAside } from '../documents/aside.ts';
import { RuleService } from './service.ts';

serveAside(new RuleService());
