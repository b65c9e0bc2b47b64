/**
 * The one check that reads source. No reflection shows a `#private` field, or the WeakMap that a
 * compiler puts in its place, and behaviour may not either: a lock acts the same until its whole code
 * is typed. Only the class tells that two such states may differ.
 */

/** The declaration of a `#name` that is neither static nor a method. */
const PRIVATE_FIELD = /(?<!\.|\bstatic\s+)#[\p{ID_Continue}$]+(?![\p{ID_Continue}$]|\s*\()/gu;
/** A WeakMap keyed by `this`, written by hand or by a compiler. */
const SIDE_TABLE = /(\.(get|set)|private(Field\w*|Add|Get|Set)\d*\)?)\(this\s*[,)]/i;
/** The same once minified: `a(this, b)` or `a(this).b`. A helper for public fields takes a string. */
const HANDOVER =
  /(?<!\b(?:Object|Reflect)\.\w+|\.(?:call|apply|bind))\(this(?:\)[.[]|,\s*(?![\s"])([\w$]*))/g;
/** A comment, a string, a regular expression or a template. */
const TEXT =
  /\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\[^]|[^\\\n])*?\1|\/(?<=(?:[(,=:[!&|?>]|return)\s*\/)(?:\\.|\[.*?\]|[^\\[\n])+?\/|`(?:\\[^]|\$\{(?:[^{}]|\{[^{}]*\})*\}|[^\\`])*`/g;
const PLACEHOLDER = /\$\{(?:[^{}]|\{[^{}]*\})*\}/g;

export const sourceOf = (callable: unknown): string => Function.prototype.toString.call(callable);

/** Whether the objects that have this member keep something that their fields do not show. */
export function hidesState(name: string | symbol, member: unknown): boolean {
  if (typeof member !== 'function') return false;
  const code = withoutText(sourceOf(member));
  if (SIDE_TABLE.test(code)) return true;
  if (name !== 'constructor') return false;
  // A compiler's helper for inheritance takes the class.
  const className = /^(?:class|function)\s+([\w$]+)/.exec(code)?.[1] ?? null;
  return (
    (code.match(PRIVATE_FIELD) ?? []).some((field) => code.includes(`.${field}`)) ||
    [...constructorIn(code).matchAll(HANDOVER)].some(([, second]) => second !== className)
  );
}

/** Drops the comments, and empties the strings but for the code in a template. */
function withoutText(source: string): string {
  return source.replace(TEXT, (text) => {
    const code = text.startsWith('`') ? (text.match(PLACEHOLDER) ?? []) : [];
    return /^\/[/*]/.test(text) ? ' ' : `""${code.map(withoutText).join()}`;
  });
}

function constructorIn(code: string): string {
  if (!code.startsWith('class')) return code;
  const rest = /(?<![\w$.])constructor\s*\([^]*/.exec(code)?.[0] ?? '';
  let depth = 0;
  for (const { 0: bracket, index } of rest.matchAll(/[(){}]/g)) {
    depth += '({'.includes(bracket) ? 1 : -1;
    if (depth === 0 && bracket === '}') return rest.slice(0, index);
  }
  return rest;
}
