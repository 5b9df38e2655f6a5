export { readPlayedGame } from './deal-arguments.js';
