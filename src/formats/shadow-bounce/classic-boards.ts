import sunrise from '../../../boards/0.csv?raw';
import moth from '../../../boards/1.csv?raw';
import owl from '../../../boards/2.csv?raw';
import nightSail from '../../../boards/3.csv?raw';
import orrery from '../../../boards/4.csv?raw';
import type { Board } from '../../rules/shadow-bounce/board';
import { readExactBoard } from './exact-form';

const FILES = { Sunrise: sunrise, Moth: moth, Owl: owl, 'Night Sail': nightSail, Orrery: orrery };

/** The five boards of a Classic run, in order. */
export function classicBoards(): Board[] {
  return Object.entries(FILES).map(([name, text]) => readExactBoard(name, text));
}
