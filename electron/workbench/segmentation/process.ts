import { serveAside } from '../aside.ts';
import { RuleService } from './service.ts';

serveAside(new RuleService());
