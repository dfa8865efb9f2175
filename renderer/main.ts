import '@fontsource-variable/inter/index.css';
import '@fontsource-variable/jetbrains-mono/index.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';
import './ui/theme.css';

mount(App, { target: document.body });
