export function setting(name: string, byDefault?: string): string {
  const value = process.env[name] ?? byDefault;
  if (!value) throw new Error(`Set ${name}. README.md says to what.`);
  return value;
}
