import type * as z from 'zod/mini';

/** Nothing if the text is no JSON of this shape. */
export function parseJson<Value>(schema: z.ZodMiniType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
