// The bundler supplies this: worker.js with all that it imports, as text.

declare const source: string;
export default source;
