import draw1 from '#weights/draw-1';
import draw1Few from '#weights/draw-1-few';
import draw1Many from '#weights/draw-1-many';
import draw3 from '#weights/draw-3';
import draw3Few from '#weights/draw-3-few';
import draw3Many from '#weights/draw-3-many';
import onePass from '#weights/one-pass';
import type { NetworkName } from '../../players/expert/networks.js';

export const readWeights = (name: NetworkName): string =>
  ({
    'draw-1': draw1,
    'draw-1-few': draw1Few,
    'draw-1-many': draw1Many,
    'draw-3': draw3,
    'draw-3-few': draw3Few,
    'draw-3-many': draw3Many,
    'one-pass': onePass,
  })[name];

/** By address, since a bundler would copy an ordinary import into every Web Worker, asked for or not. */
export async function fetchWeights(name: NetworkName): Promise<string> {
  const { href } = {
    'draw-1': new URL('../../../data/weights/draw-1.js', import.meta.url),
    'draw-1-few': new URL('../../../data/weights/draw-1-few.js', import.meta.url),
    'draw-1-many': new URL('../../../data/weights/draw-1-many.js', import.meta.url),
    'draw-3': new URL('../../../data/weights/draw-3.js', import.meta.url),
    'draw-3-few': new URL('../../../data/weights/draw-3-few.js', import.meta.url),
    'draw-3-many': new URL('../../../data/weights/draw-3-many.js', import.meta.url),
    'one-pass': new URL('../../../data/weights/one-pass.js', import.meta.url),
  }[name];
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ href)).default;
}
