import { expect, test } from 'vitest';
import { documents, examplesOf, parseExamples } from './examples';
import { outputOf, typeErrors, writeExamples } from './run-examples';

const fence = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\`\n`;

test('an example claims its comments, then the text block after it', () => {
  const markdown = `# Title\n${fence('ts', 'f(); // => 1\n// => 2')}\n${fence('text', '3')}${fence('ts', 'g();')}`;
  expect(parseExamples(markdown)).toMatchObject([{ line: 2, output: '1\n2\n3' }, { output: '' }]);
});

const written = documents().flatMap((document) => {
  const examples = examplesOf(document);
  const files = writeExamples(document, examples);
  return examples.map((example, index) => ({ ...example, document, file: files[index] }));
});

test('the examples compile, and one with a type error does not', () => {
  const [faulty] = writeExamples('faulty', parseExamples(fence('ts', 'const n: number = "1";')));
  expect(typeErrors([faulty, ...written.map(({ file }) => file)])).toEqual([
    expect.stringContaining(faulty),
  ]);
});

test.each(written.map((example) => [example.document, example.line, example]))(
  '%s: the example at line %i prints what it says',
  (_document, _line, { file, output }) => {
    expect(outputOf(file)).toBe(output);
  },
);
