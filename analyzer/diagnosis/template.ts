export type Values = Record<string, string | undefined>;

const PLACEHOLDER = /\{\{\s*(\w+)\s*(?:\/\s*(\w*)\s*|\?\?\s*([^}]*?)\s*)?\}\}/g;

/** Fills `{{name}}`, `{{name ?? fallback}}` and `{{is/are}}`, the last by whether there are several subjects. */
export function fillText(template: string, values: Values, plural: boolean): string {
  return template.replace(PLACEHOLDER, (_, name: string, pluralForm?: string, fallback?: string) => {
    if (pluralForm !== undefined) return plural ? pluralForm : name;
    return valueOf(values, name) ?? fallback ?? `<${name}>`;
  });
}

/** Customer text reaches a command only as one quoted word. What is not known is left as `<name>` to fill in. */
export function fillCommand(template: string, values: Values): string {
  return template.replace(PLACEHOLDER, (_, name: string, __?: string, fallback?: string) => {
    const value = valueOf(values, name);
    // A value that starts with a hyphen would be read as a flag, however it is quoted.
    if (value === undefined || value.startsWith('-') || /\p{Cc}/u.test(value)) return fallback ?? `<${name}>`;
    return /^[\w@%+=:,./-]+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`;
  });
}

function valueOf(values: Values, name: string): string | undefined {
  return (Object.hasOwn(values, name) && values[name]) || undefined;
}
