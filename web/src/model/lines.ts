import type { Line, Rules } from '../engine/protocol';

export const same_rules = (a: Rules, b: Rules) =>
  a.width === b.width && a.height === b.height && a.connect === b.connect;

/** Just the rules and the moves of anything that has them. */
export const line_of = ({ rules, columns }: Line): Line => ({ rules, columns });

export const starts_with = (line: Line, start: Line) =>
  same_rules(line.rules, start.rules) && start.columns.every((column, ply) => line.columns[ply] === column);

export const same_line = (a: Line, b: Line) => a.columns.length === b.columns.length && starts_with(a, b);

export const clamp_ply = (line: Line, ply: number) => Math.max(0, Math.min(ply, line.columns.length));
