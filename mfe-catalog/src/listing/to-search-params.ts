type Value = string | number | boolean | string[] | undefined;

/** A list repeats its name, as in `brand=A&brand=B`. */
export function toSearchParams(named: Record<string, Value>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(named).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => [name, String(value)]),
    ),
  );
}
