import { mount } from 'svelte';
import { App } from './app/app.svelte.ts';
import Window from './app/Window.svelte';
import './styles/base.css';

const app = new App();
await app.start().catch((error) => app.notices.fail(error));
mount(Window, { target: document.body, props: { app } });
