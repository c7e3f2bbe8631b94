import type { TextDocument } from 'vscode-languageserver-textdocument';
import { type Content, contentFromText } from '../readers/content.js';
import { pathOf } from './folders.js';

/** One version of a document that is open in the editor. */
export interface EditorBuffer {
  readonly uri: string;
  readonly version: number;
  /** Absent for a document that is not a file, such as an untitled one. */
  readonly path?: string;
  readonly content: Content;
}

export function bufferOf(document: TextDocument): EditorBuffer {
  const { uri, version } = document;
  return { uri, version, path: pathOf(uri), content: contentFromText(document.getText()) };
}
