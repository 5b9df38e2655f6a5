export { chooseRuleSets, chooseRules, type RuleChoices, sameRules } from './rules.js';
