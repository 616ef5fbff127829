import { serveAside } from '../documents/aside.ts';
import * as review from './review.ts';

serveAside({ ...review });
