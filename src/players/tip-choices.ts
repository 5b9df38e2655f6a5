export { tipChoices } from './tips.js';
