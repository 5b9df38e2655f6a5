export { type Spelled, spell } from './notation.js';
