export { columnOrderMatters, kindOfMove, MOVE_KINDS, type MoveKind, makesProgress } from './moves.js';
