import { serveAside } from '../documents/aside.ts';
import { Report } from './report.ts';

serveAside(new Report());
