import { serveAside } from '../documents/aside.ts';
import { ProjectService } from './service.ts';

serveAside(new ProjectService());
