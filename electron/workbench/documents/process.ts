import { serveAside } from '../aside.ts';
import { FileService } from './service.ts';

serveAside(new FileService());
