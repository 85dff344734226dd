// Guards for single arguments. Each returns the value, so it can sit inside an assignment.
import { describeValue, ScabbardError } from './errors.js';

export function invalidArgument(name: string, expected: string, value: unknown): ScabbardError {
  return new ScabbardError('INVALID_ARGUMENT', `${name} must be ${expected}, but is ${describeValue(value)}.`);
}

export function requireFinite(value: number, name: string): number {
  if (Number.isFinite(value)) return value;
  throw invalidArgument(name, 'a finite number', value);
}

export function requirePositive(value: number, name: string): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw invalidArgument(name, 'a finite number above 0', value);
}

export function requireNonNegative(value: number, name: string): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw invalidArgument(name, 'a finite number of at least 0', value);
}

export function requireInteger(value: number, name: string): number {
  if (Number.isSafeInteger(value)) return value;
  throw invalidArgument(name, 'a safe integer', value);
}

export function requireCount(value: number, name: string): number {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw invalidArgument(name, 'a whole number of at least 0', value);
}

/** Whether an object is no instance of a class. It goes by prototype depth, so an object from another realm counts. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
