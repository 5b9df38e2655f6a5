export { movesOption } from './deal-arguments.js';
