import { serveAside } from '../aside.ts';
import { ProjectService } from './service.ts';

serveAside(new ProjectService());
