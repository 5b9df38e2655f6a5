export { PlainStrategy } from './tips.js';
