export { OUR_NOTATION } from './notations.js';
