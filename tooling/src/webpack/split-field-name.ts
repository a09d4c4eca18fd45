/** Stands in for lodash's `toPath` in Formik: `rows[0].price` is `rows`, `0` and `price`. */
export default function splitFieldName(name: string): string[] {
  return name.match(/[^.[\]]+/g) ?? [];
}
