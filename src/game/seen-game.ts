export { cardsTurnedUp, type NamedMove, nameMoves, SeenGame, whyNotUnseen } from './unseen.js';
