// What wasm-bindgen writes for src/browser. The bundler supplies the code.

export default function instantiate(options: { module_or_path: WebAssembly.Module }): Promise<{ runPendingWork(): void }>;
export function runJob(job: string, killedCalls: string, announcesAll: boolean): void;
export function runningCall(): bigint;

export class Coordinator {
  constructor(locale: string, shipped: string);
  receive(message: string): void;
  advance(): number | undefined;
}
