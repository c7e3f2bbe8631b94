import { getLanguageService } from 'vscode-json-languageservice';
import { TextDocument } from 'vscode-languageserver-textdocument';

/** VS Code's own JSON support, on a text with a schema. */
export function builtInJson(schema, text) {
  const service = getLanguageService({});
  service.configure({
    allowComments: false,
    schemas: [{ uri: 'file:///schema.json', fileMatch: ['*'], schema: structuredClone(schema) }],
  });
  const document = TextDocument.create('file:///quiz.json', 'json', 1, text);
  const parsed = service.parseJSONDocument(document);
  return {
    faults: () => service.doValidation(document, parsed),
    completions: async (offset) =>
      (await service.doComplete(document, document.positionAt(offset), parsed)).items.map(
        ({ label }) => label,
      ),
  };
}
