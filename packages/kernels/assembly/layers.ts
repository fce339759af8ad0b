// The kernels that pass rows through a network. They are a module of their own, for small bundles.
export { activate } from "./network";
export { multiplySingles } from "./singles";
