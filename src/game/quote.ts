export { printable, quote } from './input-error.js';
