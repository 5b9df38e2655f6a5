export { allowsAllOf, fewestPasses, loosestFirst } from './rules.js';
