export { readSolved, type Solved, solveAndSpell } from './solve.js';
