export { distinctDeals } from './deal-source.js';
