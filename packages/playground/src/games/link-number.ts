/** A link's number, for a library to check. What is not digits stays text, to be quoted in the refusal. */
export function numberIn(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name) ?? undefined;
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : (text as never);
}
