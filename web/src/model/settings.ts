import type { Messages } from './messages';
import { is_object, Stored } from './storage';

export interface Settings {
  /** Null follows the system. */
  theme: 'light' | 'dark' | null;
  difficulty: string;
  streak: number;
  best_streak: number;
  /** The seeds of the last puzzles that were solved or failed; trying one again changes no streak. */
  scored: number[];
}

const is_settings = (data: unknown): data is Settings =>
  is_object(data) &&
  (data.theme === null || data.theme === 'light' || data.theme === 'dark') &&
  typeof data.difficulty === 'string' &&
  Number.isInteger(data.streak) &&
  Number.isInteger(data.best_streak) &&
  Array.isArray(data.scored);

export const stored_settings = (messages: Messages) =>
  new Stored<Settings>(
    'connect4.settings',
    { theme: null, difficulty: 'easy', streak: 0, best_streak: 0, scored: [] },
    is_settings,
    messages,
  );
