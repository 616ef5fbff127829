import { app } from 'electron';
import { join } from 'node:path';

export const RESOURCES = join(app.getAppPath(), 'resources');
export const ICON = join(RESOURCES, 'icons', 'icon.png');
