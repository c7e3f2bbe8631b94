import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

/** Writes the declarations that the entry points reach, and no others. */
export function buildTypes() {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const queue = new Set(['src/index.ts', 'src/plugin.ts', 'src/testing.ts']);
  const program = ts.createProgram([...queue], {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  for (const path of queue) {
    program.emit(program.getSourceFile(resolve(path)), (_, text) => {
      const target = join('dist/types', path.replace(/\.ts$/, '.d.ts'));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.'))
          throw new Error(`${path} exposes the types of ${fileName}, which users don't have`);
        queue.add(join(dirname(path), fileName.replace(/\.js$/, '.ts')));
      }
    });
  }
}
