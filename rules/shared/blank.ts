import { foldText } from '../../src/plugin.js';

export function isBlank(text: string): boolean {
  return !/[!-~\u4E00-\u9FFF]/.test(text) && foldText(text) === '';
}
