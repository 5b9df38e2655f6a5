export { afterPlaying, afterRedeal, reach, type StockFacts } from './facts.js';
