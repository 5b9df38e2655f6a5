import type { NetworkName } from '../../players/expert/networks.js';
import { requireInstalled } from '../installed.js';

export const readWeights = (name: NetworkName): string => requireInstalled()(`#weights/${name}`).default;

export const fetchWeights = async (name: NetworkName): Promise<string> => readWeights(name);
