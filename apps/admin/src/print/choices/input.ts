import type { graphql } from '../../api/graphql';

export type GenerationInput = ReturnType<typeof graphql.scalar<'GenerationInput'>>;
export type PresetInput = ReturnType<typeof graphql.scalar<'PrintPresetInput'>>;
export type GameInput = GenerationInput['game'];
export type GameName = keyof GameInput;
export type PrintInput = NonNullable<GenerationInput['print']>;
export type Paper = NonNullable<PrintInput['paper']>;
export type Duplex = NonNullable<PrintInput['duplex']>;
export type CardSize = NonNullable<PrintInput['cardSize']>;
export type Typeface = NonNullable<PrintInput['typeface']>;
export type CardStyle = NonNullable<PrintInput['style']>;

export type GameOptions<Name extends GameName> = NonNullable<GameInput[Name]>;

/** Options as the API reports them once it has dealt: none is left open. */
export type Settled<Options> = { [Key in keyof Options]-?: NonNullable<Options[Key]> };

type Open = 'cardSize' | 'cardWidth' | 'cardHeight' | 'sheets' | 'language' | 'linkId';

/** Print options with their defaults. A size, a choice of sheets, a language and a link have none. */
export type FullPrint = Pick<PrintInput, Open> & Settled<Omit<PrintInput, Open>>;

type Loose<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Loose<Value[Key]> | null }
    : Value;

/** Part of an input, as the API's fixes give it. Null goes back to the default. */
export type Change = Loose<GenerationInput>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Merges deeply. Lists are replaced whole, and what a change sets to null is taken out. */
export function applyChange<Target extends object>(target: Target, change: object): Target {
  const merged = new Map<string, unknown>(Object.entries(target));
  for (const [key, value] of Object.entries(change)) {
    const old = merged.get(key);
    if (value === null) merged.delete(key);
    else if (isRecord(value)) merged.set(key, applyChange(isRecord(old) ? old : {}, value));
    else if (value !== undefined) merged.set(key, value);
  }
  return Object.fromEntries(merged) as Target;
}
