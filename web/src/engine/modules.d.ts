declare module '@wasm/*.mjs' {
  const create: import('./module').ModuleFactory;
  export default create;
}
