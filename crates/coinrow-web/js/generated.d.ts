// What the bundler supplies.

/** A file, for `unpack`. */
declare module "packed:*" {
  const packed: string;
  export default packed;
}

/** A file's text. */
declare module "text:*" {
  const text: string;
  export default text;
}

/** The Fluent file of each language, by its tag. */
declare module "coinrow-locales" {
  const locales: Record<string, string>;
  export default locales;
}

declare module "bindings:coinrow_web.js" {
  export function speak(locale: string): void;
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function call(method: string, request: string): string;
}

declare module "bindings:coinrow_web_check.js" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function speak(locale: string): void;
  export function problems(): string;
  export function decode(name: string, bytes: Uint8Array): string;
  export function survey(request: string): string;
  export function check(request: string): Promise<string>;
  export function explain(request: string): string;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: (settings: any) => Promise<any>;
  export default create;
}

declare module "node-inspect-extracted" {
  export function format(...values: unknown[]): string;
}

declare module "events" {
  export class EventEmitter {
    on(name: string, listener: (...values: any[]) => void): this;
    once(name: string, listener: (...values: any[]) => void): this;
    emit(name: string, ...values: unknown[]): boolean;
  }
}
