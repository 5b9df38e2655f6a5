export { type VerifiedLine, verifyLine } from './move-list.js';
