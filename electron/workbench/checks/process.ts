import { serveAside } from '../aside.ts';
import { Report } from './report.ts';

serveAside(new Report());
