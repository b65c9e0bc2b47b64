/** A verb's arguments, such as `<file>` or `[rows...]`, and its flags by each of their names. */
interface Verb {
  readonly operands: readonly string[];
  readonly flags: Map<string, Flag>;
}

interface Flag {
  /** How it takes its value, without the value's name: `<>`, `[]`, `<...>`, or not at all. */
  readonly value: string;
  readonly choices: readonly string[] | undefined;
  readonly preset: string | undefined;
}

const FLAG = /^ {2}(-[^\s,]+(?:, -\S+)?)(?: ([<[]\S+))?(?: ([^=].*?))?(?: = (.+))?$/;

/** One sentence for each change in the command's `api.txt` that could break a script. */
export function commandBreaks(released: string, current: string): string[] {
  const verbs = parseVerbs(current);
  return [...parseVerbs(released)].flatMap(([name, old]) => {
    const now = verbs.get(name);
    if (!now) return [`${name} is gone`];
    return [
      ...(takesAll(old.operands, now.operands)
        ? []
        : [`${name} took "${old.operands.join(' ')}", and takes "${now.operands.join(' ')}"`]),
      ...[...old.flags].flatMap(([flag, was]) =>
        flagBreaks(was, now.flags.get(flag)).map((change) => `${name} ${flag} ${change}`),
      ),
    ];
  });
}

function takesAll(old: readonly string[], now: readonly string[]): boolean {
  const fewest = (operands: readonly string[]): number =>
    operands.filter((operand) => operand.startsWith('<')).length;
  const most = (operands: readonly string[]): number =>
    operands.at(-1)?.includes('...') ? Infinity : operands.length;
  return fewest(now) <= fewest(old) && most(now) >= most(old);
}

function flagBreaks(old: Flag, now: Flag | undefined): string[] {
  if (!now) return ['is gone'];
  const lost = now.choices
    ? (old.choices ?? ['any value']).filter((one) => !now.choices?.includes(one))
    : [];
  const isValueKept = now.value === old.value || now.value === old.value.replace(/<(.*)>/, '[$1]');
  return [
    ...(isValueKept ? [] : ['takes its value in another way']),
    ...lost.map((choice) => `no longer takes ${choice}`),
    ...(old.preset && old.preset !== now.preset ? [`no longer defaults to ${old.preset}`] : []),
  ];
}

function parseVerbs(report: string): Map<string, Verb> {
  const verbs = new Map<string, Verb>();
  for (const block of report.trim().split(/\n+(?=\S)/)) {
    const [usage = '', ...lines] = block.split('\n');
    const [name = '', ...operands] = usage.replace(' [command]', '').split(/ (?=[<[])/);
    const flags = new Map<string, Flag>();
    for (const line of lines) {
      const [, names, value = '', choices, preset] = FLAG.exec(line) ?? [];
      if (!names) throw new Error(`Under "${name}", "${line}" is not a flag.`);
      const flag = { value: value.replace(/[^<>[\].]/g, ''), choices: choices?.split('|'), preset };
      for (const one of names.split(', ')) flags.set(one, flag);
    }
    verbs.set(name, { operands, flags });
  }
  return verbs;
}
