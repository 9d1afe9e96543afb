import { fileURLToPath } from 'node:url';

const BUILD = fileURLToPath(new URL('../../../build/', import.meta.url));

export const PROGRAM = `${BUILD}connect4`;
export const SITE = `${BUILD}site/`;
