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
  return template.replace(PLACEHOLDER, (_, name: string, __: unknown, fallback: string | undefined, at: number) => {
    const value = valueOf(values, name);
    const blank = fallback ?? `<${name}>`;
    // A value that starts with a hyphen would be read as a flag, however it is quoted.
    if (value === undefined || value.startsWith('-') || /\p{Cc}/u.test(value)) return blank;
    if (/^[\w@%+=:,./-]+$/.test(value)) return value;
    return losesQuotes(template.slice(0, at)) ? blank : `'${value.replaceAll("'", `'\\''`)}'`;
  });
}

/** Quotes protect nothing within other quotes, nor after `ssh`, whose far end parses the words again. */
function losesQuotes(before: string): boolean {
  return /['"]|\bssh /.test(before.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, ''));
}

/** The known values that a template uses. */
export function valuesIn(template: string, values: Values): string[] {
  return [...template.matchAll(PLACEHOLDER)].flatMap(([, name = '']) => valueOf(values, name) ?? []);
}

function valueOf(values: Values, name: string): string | undefined {
  return (Object.hasOwn(values, name) && values[name]) || undefined;
}
